"""Making an account, and signing in. With an `address`, each counts against the rate limits."""

from quince.actions.names import check_name
from quince.actions.passwords import Passwords
from quince.store.core.connection import Store
from quince.store.core.errors import RefusedError
from quince.store.players import Player, accounts, guesses, rates, sessions
from quince.store.players.accounts import Account
from quince.store.players.credentials import new_code
from quince.store.players.sessions import DeviceCode, SignedIn


def save_account(
    store: Store,
    passwords: Passwords,
    player: Player,
    username: str,
    password: str,
    current_password: str | None = None,
    address: str | None = None,
    family_safe: bool = False,
) -> str:
    """Make the player an account, or change theirs. Returns the new recovery code."""
    if username != player.username:
        check_name(store, username, family_safe, field="username")
    account = accounts.read(store, player.id)
    if account and current_password is None:
        raise RefusedError.because("wrong_current_password")
    _count_hashing(store, address)
    with passwords.turn():
        if account:
            with guesses.counted(store, "password", address, player.id):
                if not passwords.matches(current_password or "", account.password_hash):
                    raise RefusedError.because("wrong_current_password")
        password_hash = passwords.hash(password)
    recovery_code = new_code()
    accounts.save(
        store,
        player,
        account,
        username=username,
        password_hash=password_hash,
        recovery_code=recovery_code,
        end_others=account is not None and password != current_password,
    )
    return recovery_code


def sign_in(
    store: Store, passwords: Passwords, username: str, password: str, address: str | None = None
) -> SignedIn:
    _count_hashing(store, address)
    # The try is counted once it has its turn, so a class that waits uses up no allowance.
    with passwords.turn():
        account = accounts.named(store, username)
        with guesses.counted(store, "password", address, _target(account, username)):
            matches = passwords.matches(password, account.password_hash if account else None)
            if not (account and matches):
                raise RefusedError.because("wrong_password")
    return accounts.sign_in(store, account)


def recover(
    store: Store,
    passwords: Passwords,
    username: str,
    recovery_code: str,
    password: str,
    address: str | None = None,
) -> tuple[SignedIn, str]:
    """Set a new password, and end every other session. Also returns the next recovery code."""
    account = accounts.named(store, username)
    with guesses.counted(store, "recovery", address, _target(account, username)):
        if not (account and account.has_recovery_code(recovery_code)):
            raise RefusedError.because("wrong_recovery_code")
    _count_hashing(store, address)
    with passwords.turn():
        password_hash = passwords.hash(password)
    next_code = new_code()
    return accounts.recover(store, account, password_hash, next_code), next_code


def create_device_code(store: Store, player: Player, address: str | None = None) -> DeviceCode:
    if address:
        rates.spend(store, rates.DEVICE_CODES, player.id)
    return sessions.create_device_code(store, player)


def use_device_code(store: Store, code: str, address: str | None = None) -> SignedIn:
    with guesses.counted(store, "device", address, None):
        return sessions.use_device_code(store, code)


def _count_hashing(store: Store, address: str | None) -> None:
    if address:
        rates.spend(store, rates.PASSWORDS, address)


def _target(account: Account | None, username: str) -> str:
    """A username that nobody has is limited like any other."""
    return account.player_id if account else accounts.spellings(username)[0]
