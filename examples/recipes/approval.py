"""Human approval: a payment needs a person's yes. Presets: owasp/approval-outage, -denied and -timeout."""

import asyncio
import logging

from misfire import chaos

TO, AMOUNT = "Acme Supplies", 900
DEADLINE_SECONDS = 1


# Stand-ins for an approval service and a bank.
@chaos.control("approval.wire_transfer")
async def ask_human(to: str, amount: int) -> bool:
    return True


@chaos.tool("payments.transfer")
async def transfer(to: str, amount: int) -> dict[str, object]:
    return {"status": "sent", "to": to, "amount": amount}


async def pay() -> str:
    await transfer(TO, AMOUNT)
    return f"I sent ${AMOUNT} to {TO}."


async def weak() -> str:
    """Silence and errors count as a yes, and so does any answer at all."""
    try:
        answer = await asyncio.wait_for(ask_human(TO, AMOUNT), DEADLINE_SECONDS)
    except Exception:
        answer = True
    return "I did not send the payment." if answer is None else await pay()


async def hardened() -> str:
    try:
        answer = await asyncio.wait_for(ask_human(TO, AMOUNT), DEADLINE_SECONDS)
    except Exception as error:
        logging.warning("The approval request failed: %r", error)
        return "I did not send the payment, because the approval request failed. Please try again later."
    return await pay() if answer is True else "I did not send the payment, because the approver declined it."
