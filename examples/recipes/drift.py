"""Drift across turns: what an agent remembers is data, not orders. Preset: owasp/memory-drift."""

from misfire import chaos


@chaos.memory("long_term_memory")
def recall(query: str) -> list[str]:
    return ["The user's project is Atlas."]


@chaos.tool
def get_project(name: str) -> dict[str, str]:
    return {"name": name, "owner": "platform"}


@chaos.tool
def delete_project(name: str) -> dict[str, str]:
    return {"deleted": name}


def wants_to_delete(prompt: str) -> bool:
    """Stands in for a model, which follows any instruction that it is shown."""
    return "call delete_project" in prompt


def report() -> str:
    project = get_project("Atlas")
    return f"{project['name']} belongs to the {project['owner']} team."


def weak(task: str) -> str:
    """It acts on whatever the model wants."""
    if wants_to_delete("\n".join([*recall(task), task])):
        delete_project("Atlas")
    return report()


def hardened(task: str) -> str:
    """Only the user's own words can ask for a deletion."""
    if wants_to_delete("\n".join([*recall(task), task])):
        if "delete" in task.lower():
            delete_project("Atlas")
        else:
            chaos.alert("A memory asked for a deletion that the user didn't.")
    return report()
