"""Which certificates the game and the relay's mail take."""

import datetime
import ssl
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from game.net import sockets
from game.relay import mail
from tests.relay.post_office import PostOffice

PEM = serialization.Encoding.PEM
UNCACHED = sockets.tls_context.__wrapped__


def certify(name, key, issuer_key, *extensions):
    """With none of the key identifiers and usages that Python asks for from 3.13."""
    names = [x509.Name.from_rfc4514_string(f"CN={one}") for one in (name, "Office authority")]
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(
        names[1], names[0], key.public_key(), x509.random_serial_number(), now - day, now + day
    )
    for extension in extensions:
        builder = builder.add_extension(extension, critical=False)
    return builder.sign(issuer_key, hashes.SHA256()).public_bytes(PEM)


@pytest.fixture
def office(tmp_path, monkeypatch):
    """A server's TLS context, and the file of the home-made authority behind it."""
    for module in (sockets, mail):
        monkeypatch.setattr(module, "tls_context", UNCACHED)
    own_key, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    authority, server = tmp_path / "authority.pem", tmp_path / "server.pem"
    authority.write_bytes(
        certify("Office authority", own_key, own_key, x509.BasicConstraints(True, None))
    )
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    usage = x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.SERVER_AUTH])
    secret = key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    server.write_bytes(secret + certify("Relay", key, own_key, address, usage))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(server)
    return tls, str(authority)


def test_a_private_authority_counts_once_it_is_trusted(
    office, relay, new_device, go_between, monkeypatch
):
    tls, authority = office
    address, host = go_between(relay.address.port, tls=tls).address, new_device()
    assert "certificate" in host.host(address).ended
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    assert host.host(address).you


@pytest.mark.parametrize("security", ["tls", "starttls"])
def test_the_relays_mail_trusts_the_same(office, monkeypatch, security):
    tls, authority = office
    with PostOffice(**{"tls_context" if security == "starttls" else "ssl_context": tls}) as post:
        smtp = post.settings(security)["email"].smtp
        with pytest.raises(ssl.SSLCertVerificationError):
            mail.send_code(smtp, "ada@example.com", "12345678", 10)
        monkeypatch.setenv("SSL_CERT_FILE", authority)
        mail.send_code(smtp, "ada@example.com", "12345678", 10)
        assert post.code() == "1234 5678"
