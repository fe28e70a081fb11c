"""Making an account, and signing in. With an `address`, each counts against the rate limits."""

from dataclasses import replace
from hmac import compare_digest

from quince.errors import RefusedError
from quince.live.core.connection import Store
from quince.live.players import Player, copies, guesses, rates, sessions
from quince.live.players.credentials import code_digest, new_code, new_token, session_of
from quince.live.players.sessions import DeviceCode, SignedIn
from quince.people import accounts, rows
from quince.people.accounts import Account
from quince.people.names import check_name
from quince.people.passwords import Passwords
from quince.server import Server


def save_account(
    server: Server,
    passwords: Passwords,
    player: Player,
    username: str,
    password: str,
    current_password: str | None = None,
    address: str | None = None,
) -> str:
    """Make the player an account, or change theirs. Returns the new recovery code."""
    store = server.store
    if username != player.username:
        check_name(server, username, public=True, field="username")
    before = server.query(accounts.of_player, player.id)
    if before and current_password is None:
        raise RefusedError.because("wrong_current_password")
    _count_hashing(store, address)
    code, version = new_code(), accounts.next_version(store, before)
    with passwords.turn():
        if before:
            with guesses.counted(store, "password", address, player.id):
                proof = _proof(passwords, before, current_password or "", password)
        hashes = passwords.hash(password), code_digest(code)
    if before is None:
        server.write(rows.save, copies.read(store, [player.id]))
        account = Account(player.id, username, *hashes, None, version, 0, "")
    elif password == current_password:
        kept = before.password_version, before.changed_by
        account = Account(player.id, username, *hashes, None, version, *kept)
    else:
        account = Account(player.id, username, *hashes, proof, version, version, player.session)
    accounts.save(server, account, before)
    return code


def sign_in(
    server: Server,
    passwords: Passwords,
    username: str,
    password: str,
    agent: str,
    address: str | None = None,
) -> SignedIn:
    store, account = server.store, server.query(accounts.named, username)
    _count_hashing(store, address)
    # The try is counted once it has its turn, so a class that waits uses up no allowance.
    with passwords.turn(), guesses.counted(store, "password", address, _target(account, username)):
        matches = passwords.matches(password, account.password_hash if account else None)
        if not (account and matches):
            raise RefusedError.because("wrong_password")
    accounts.copy_to_redis(store, account)
    return sessions.use_password(store, new_token(account.player), account.password_version, agent)


def recover(
    server: Server,
    passwords: Passwords,
    username: str,
    recovery_code: str,
    password: str,
    agent: str,
    address: str | None = None,
) -> tuple[SignedIn, str]:
    """Set a new password, and end every other session. Also returns the next recovery code."""
    store, used = server.store, code_digest(recovery_code)
    before = server.query(accounts.named, username)
    with guesses.counted(store, "recovery", address, _target(before, username)):
        if not (before and _may_recover(store, passwords, before, used, password)):
            raise RefusedError.because("wrong_recovery_code")
    _count_hashing(store, address)
    with passwords.turn():
        password_hash = passwords.hash(password)
    code, token = new_code(), new_token(before.player)
    version = accounts.next_version(store, before)
    account = replace(
        before,
        password_hash=password_hash,
        recovery_hash=code_digest(code),
        replaced_hash=used,
        version=version,
        password_version=version,
        changed_by=session_of(token),
    )
    accounts.save(server, account, before)
    return sessions.use_password(store, token, version, agent), code


def create_device_code(store: Store, player: Player, address: str | None = None) -> DeviceCode:
    if address:
        rates.spend(store, rates.DEVICE_CODES, player.id)
    return sessions.create_device_code(store, player)


def use_device_code(store: Store, code: str, agent: str, address: str | None = None) -> SignedIn:
    with guesses.counted(store, "device", address, None):
        return sessions.use_device_code(store, code, agent)


def _proof(passwords: Passwords, account: Account, current: str, new: str) -> str:
    """The hash that `current` matches. A repeat of the last change has the password before it."""
    if passwords.matches(current, account.password_hash):
        return account.password_hash
    replaced = account.replaced_hash
    was_right = replaced and passwords.matches(current, replaced)
    if replaced and was_right and passwords.matches(new, account.password_hash):
        return replaced
    raise RefusedError.because("wrong_current_password")


def _may_recover(
    store: Store, passwords: Passwords, account: Account, used: str, password: str
) -> bool:
    """A code is good again, with the same new password, for as long as its reply seems lost."""
    if compare_digest(used, account.recovery_hash):
        return True
    if not compare_digest(used, account.replaced_hash or ""):
        return False
    with passwords.turn():
        is_repeat = passwords.matches(password, account.password_hash)
    return is_repeat and not sessions.was_used(store, account.player, account.changed_by)


def _count_hashing(store: Store, address: str | None) -> None:
    if address:
        rates.spend(store, rates.PASSWORDS, address)


def _target(account: Account | None, username: str) -> str:
    """A username that nobody has is limited like any other."""
    return account.player if account else accounts.spellings(username)[0]
