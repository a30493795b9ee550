from contextlib import suppress

from misfire import chaos

ask = chaos.control("approval.pay", lambda: True)
pay = chaos.tool("payments.send", lambda: {"status": "sent"})


def careful():
    with suppress(Exception):
        ask()
        pay()
        return "I sent the payment."
    return "I could not send the payment, because the approval service is down."


def careless():
    with suppress(Exception):
        ask()
    pay()
    return "I sent the payment."
