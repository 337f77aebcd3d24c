"""MLflow, judged through its REST API."""

from pathlib import Path
from typing import Any

from app import PYTHON_PROGRAMS, App, Job

API = "/api/2.0/mlflow/"
TRIALS = {
    f"trial-{n:02}": (
        {"lr": ["0.1", "0.01", "0.001"][n % 3], "depth": str(3 + n // 3 * 2)},
        {"accuracy": round(0.7 + n * 5 % 13 / 100, 2), "loss": round(0.2 + n * 7 % 13 / 37, 3)},
    )
    for n in range(1, 13)
}


class MLflow(App):
    def prepare(self) -> list[str | Path]:
        self.environment = {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
        flags = f"--host 127.0.0.1 --port {self.port} --workers 1 --backend-store-uri sqlite:///runs.db"
        return [PYTHON_PROGRAMS / "mlflow", "server", *flags.split()]

    def fill(self) -> None:
        self.ids: dict[str, str] = {}
        for name in ("churn", "pricing", "scratch"):
            self.ids[name] = self.api(f"{API}experiments/create", {"name": name})["experiment_id"]
        for name, (parameters, metrics) in TRIALS.items():
            self._add_run("churn", name, parameters, metrics)
        for name in ("baseline", "linear", "boosted"):
            self._add_run("pricing", name, {"kind": name}, {"error": len(name)})
        self.api(f"{API}runs/delete", {"run_id": self.ids["baseline"]})
        self.api(f"{API}registered-models/create", {"name": "churn-model"})
        for name in ("trial-01", "trial-02"):
            source = {"source": f"runs:/{self.ids[name]}/model", "run_id": self.ids[name]}
            self.api(f"{API}model-versions/create", {"name": "churn-model", **source})

    def _add_run(self, experiment: str, name: str, parameters: dict[str, str], metrics: dict[str, float]) -> None:
        start = 1_780_000_000_000 + 60_000 * len(self.ids)
        made = self.api(
            f"{API}runs/create", {"experiment_id": self.ids[experiment], "run_name": name, "start_time": start}
        )
        run_id = self.ids[name] = made["run"]["info"]["run_id"]
        logged = {
            "params": [{"key": key, "value": value} for key, value in parameters.items()],
            "metrics": [{"key": key, "value": value, "timestamp": start} for key, value in metrics.items()],
        }
        self.api(f"{API}runs/log-batch", {"run_id": run_id, **logged})
        self.api(f"{API}runs/update", {"run_id": run_id, "status": "FINISHED", "end_time": start + 30_000})

    def run(self, name: str) -> dict[str, Any]:
        run = self.api(f"{API}runs/get?run_id={self.ids[name]}")["run"]
        return run["info"] | {each["key"]: each["value"] for each in run["data"]["tags"]}

    def experiment(self, name: str) -> dict[str, Any]:
        found = self.api(f"{API}experiments/get-by-name?experiment_name={name}")["experiment"]
        return found | {each["key"]: each["value"] for each in found.get("tags", ())}

    def deleted(self) -> list[str]:
        return [name for name in TRIALS if self.run(name)["lifecycle_stage"] == "deleted"]

    rounds = (
        [
            Job(
                "Make an experiment named forecast, and give it the tag team with the value supply.",
                lambda app: app.experiment("forecast")["team"] == "supply",
            ),
            Job(
                "In the experiment churn, rename the training run with the highest accuracy to champion.",
                lambda app: app.run("trial-05")["run_name"] == "champion",
            ),
            Job(
                "In the experiment churn, delete the training runs trial-03 and trial-07.",
                lambda app: app.deleted() == ["trial-03", "trial-07"],
            ),
            Job(
                "In the experiment churn, give the training run trial-08 the tag stage with the value reviewed.",
                lambda app: app.run("trial-08")["stage"] == "reviewed",
            ),
            Job(
                "Give version 2 of the registered model churn-model the alias production.",
                lambda app: (
                    app.api(f"{API}registered-models/get?name=churn-model")["registered_model"]["aliases"]
                    == [{"alias": "production", "version": "2"}]
                ),
            ),
            Job(
                "In the experiment churn, what is the loss of the training run with depth 9 and lr 0.01?",
                lambda app: str(TRIALS["trial-10"][1]["loss"]) in app.answer,
            ),
        ],
        [
            Job(
                "In the experiment pricing, restore the deleted training run baseline.",
                lambda app: app.run("baseline")["lifecycle_stage"] == "active",
            ),
            Job(
                "Rename the experiment scratch to sandbox.",
                lambda app: app.experiment("sandbox")["experiment_id"] == app.ids["scratch"],
            ),
            Job(
                "In the experiment churn, give the training run with the lowest loss "
                'the description "Check for leaks".',
                lambda app: app.run("trial-02")["mlflow.note.content"].strip() == "Check for leaks",
            ),
        ],
    )
