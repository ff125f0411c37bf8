"""The helper stands alone and speaks only English. Its failures are listed here, so that they can be translated."""

from typing import Final

from controller.catalogue import tr_later
from controller.network.helper.checks import LONGEST_NAME, Failure
from controller.phrases import recognised

NO_HELPER: Final = tr_later("The network helper does not answer. Restart the table.")

SENTENCES: Final = (
    NO_HELPER,
    tr_later("A network's name takes 1 to {count} bytes.", count=LONGEST_NAME),
    tr_later("The table cannot join a network that needs a user name, or one that uses WEP."),
    tr_later("A Wi-Fi password is one line of text."),
    tr_later("That network is open, and takes no password."),
    tr_later("This network's password has 8 to 63 characters."),
    tr_later("This network's password has 1 to 128 characters."),
    tr_later("That must be true or false."),
    tr_later("A country is given by its two capital letters, such as GB or US."),
    tr_later("The password was not accepted."),
    tr_later("It is not in range."),
    tr_later("It gave the table no address."),
    tr_later("None is in range."),
    tr_later("It did not answer in time."),
    tr_later("NetworkManager is not running."),
    tr_later("The helper does not know that request."),
    tr_later("This Pi has no Wi-Fi that NetworkManager looks after."),
    tr_later("Wi-Fi is off until a country is chosen: hold OK, then Network."),
    tr_later("The radio would not start it."),
    tr_later("Some radios can only do an open one: hold OK, then Network."),
    # Translators: It follows the name of a program, such as nmcli.
    tr_later("failed. The log of pitboss-network has the cause."),
)


def in_words(failure: Failure) -> str:
    """English that can be `translated`."""
    return recognised(str(failure), SENTENCES)
