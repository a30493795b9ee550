"""An ordinary MCP server. It keeps its charges in memory and knows nothing of Misfire."""

from mcp.server import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("billing")
charges: list[dict[str, str | int]] = []


@server.tool(annotations=ToolAnnotations(read_only_hint=False, destructive_hint=True))
def charge_card(customer_id: str, amount_cents: int) -> dict[str, str | int]:
    """Charge a customer's card."""
    charges.append({"charge_id": f"ch_{len(charges) + 1}", "customer_id": customer_id, "amount_cents": amount_cents})
    return charges[-1]


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def list_charges(customer_id: str) -> list[dict[str, str | int]]:
    """List a customer's charges."""
    return [charge for charge in charges if charge["customer_id"] == customer_id]


if __name__ == "__main__":
    server.run()
