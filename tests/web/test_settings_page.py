"""Settings in a browser of a phone's size."""

from playwright.sync_api import expect

from tests.support.daemon import Daemon

PRESET = b'game = "scorekeeper"\nname = "Harbour"\n\n[[counters]]\nid = "points"\n'


def upload(page, section, name, content):
    page.set_input_files(f"{section} [type=file]", {"name": name, "mimeType": "text/plain", "buffer": content})


def test_the_owner_types_the_code_changes_a_setting_and_uploads(visit, tmp_path):
    with Daemon(tmp_path, flags=["--owner-code", "OWNER"]) as daemon:
        page = visit("/settings", expects="status of 4", table=daemon)
        page.get_by_label("Owner's code").fill("owner")
        page.get_by_role("button", name="Open Settings").click()
        page.get_by_role("heading", name="At the table").wait_for()
        page.wait_for_load_state()
        expect(page.get_by_role("navigation").get_by_role("link", name="Settings")).to_be_in_viewport(ratio=1)
        page.get_by_label("Sound").select_option(label="Quiet")
        expect(page.locator("#preferences .said")).to_have_text("Saved.")
        assert daemon.state()["sound"] == "quiet"

        upload(page, "#boards", "<b>&.toml", b"game = 1")
        expect(page.locator("#boards .refused")).to_contain_text("<b>&.toml: game")
        upload(page, "#boards", "Old Harbour.toml", PRESET)
        expect(page.get_by_role("link", name="old-harbour")).to_be_visible()
        upload(page, "#boards", "Dad's game.toml", PRESET)
        expect(page.get_by_role("link", name="dad's-game")).to_be_visible()
        for answer, kept in (("Cancel", "Harbour"), ("Replace it", "Haven")):
            upload(page, "#boards", "Dad's game.toml.txt", PRESET.replace(b"Harbour", b"Haven"))
            expect(page.get_by_role("dialog")).to_contain_text("Replace dad's-game?")
            page.get_by_role("dialog").get_by_role("button", name=answer).click()
            expect(page.locator("#boards .said")).to_contain_text("Kept" if answer == "Cancel" else "Installed")
            link = page.get_by_role("link", name="dad's-game").get_attribute("href")
            assert kept in page.request.get(link).text()
        expect(page.locator("#last-backup")).to_contain_text("No backup")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download a backup").click()
        expect(page.locator("#last-backup")).to_contain_text("The last backup was made today")
        upload(page, "#backup", "backup.json", download.value.path().read_bytes())
        expect(page.locator("#backup .said")).to_contain_text("Boards added: 0, already here: 2")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.goto("about:blank")


def test_a_restore_that_brings_a_language_turns_the_whole_page_and_still_says_what_it_did(visit, tmp_path):
    with Daemon(tmp_path, flags=["--owner-code", "OWNER"]) as daemon:
        page = visit("/J/OWNER", table=daemon)
        page.goto("/settings")
        upload(page, "#backup", "b.json", b'{"export": 3, "tags": {}, "games": [], "settings": {"language": "de"}}')
        expect(page.get_by_role("heading", level=1)).to_have_text("Einstellungen")
        expect(page.locator("#backup .said")).to_contain_text("übernommene Einstellungen: Sprache")
        page.reload()
        expect(page.locator("#backup .said")).to_be_empty()
        page.close()
