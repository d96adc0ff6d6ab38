"""Reads the files of docker/, and runs the Compose file's services as plain processes.

A service keeps its own command, environment and scripts. Only what a container would give it is
replaced: a mount becomes a folder, and a host with its port a free port on loopback."""

import glob
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
from collections import defaultdict
from pathlib import Path

from harness import BINARY, ROOT, TIMEOUT_SECONDS, check_ending, clean_environment, require
from service import PATIENCE_SECONDS, wait_for
from stores import free_port

DOCKER = ROOT / "docker"
START_SECONDS = 120


def tool(name, *args, check=True, **options):
    """Runs a program that the tests may lack, and returns how it ended."""
    require(shutil.which(name), f"{name} is not on PATH")
    result = subprocess.run(
        [name, *map(str, args)], capture_output=True, text=True, timeout=TIMEOUT_SECONDS, **options
    )
    assert result.returncode == 0 or not check, result.stdout + result.stderr
    return result


def dockerfile_stages():
    """For each stage, the arguments of its instructions by keyword."""
    stages = []
    for line in (DOCKER / "Dockerfile").read_text().replace("\\\n", " ").splitlines():
        keyword, _, rest = line.partition(" ")
        if keyword == "FROM":
            stages.append(defaultdict(list))
        if keyword.isupper():
            stages[-1][keyword].append(rest)
    return stages


def image_defaults():
    """What the image brings to a container, in the terms of a Compose service."""
    stage = dockerfile_stages()[-1]
    return {
        "environment": dict(pair.split("=") for pair in shlex.split(" ".join(stage["ENV"]))),
        "entrypoint": json.loads(stage["ENTRYPOINT"][0]),
        "command": json.loads(stage["CMD"][0]),
        "healthcheck": {"test": ["CMD", *json.loads(stage["HEALTHCHECK"][0].split("CMD")[1])]},
        "volumes": [{"type": "volume", "target": path} for path in stage["VOLUME"]],
    }


def with_image(service):
    service = {key: value for key, value in service.items() if value is not None}
    if service["image"] != "trainwatch":
        return service
    image = image_defaults()
    if "entrypoint" in service:
        del image["command"]
    return {
        **image,
        **service,
        "environment": image["environment"] | service.get("environment", {}),
        "volumes": image["volumes"] + service["volumes"],
    }


def postgres_program(name):
    folders = sorted(glob.glob("/usr/lib/postgresql/*/bin"))
    require(folders, "PostgreSQL's server is not installed")
    return f"{folders[-1]}/{name}"


class Stack:
    """`folder` must be one that the user postgres can reach."""

    def __init__(self, config, folder):
        self.services = {name: with_image(each) for name, each in config["services"].items()}
        self.folder = Path(folder)
        self.ports = defaultdict(free_port)
        self.processes = {}
        (self.folder / "bin").mkdir()
        (self.folder / "bin" / "trainwatch").symlink_to(BINARY)

    def path(self, name, mount):
        if mount["type"] == "volume" and "source" in mount:
            return self.folder / "volumes" / mount["source"]
        return self.folder / name / mount["target"].lstrip("/")

    def address(self, name, port):
        return f"127.0.0.1:{self.ports[name, int(port)]}"

    def localise(self, name, text):
        """Rewrites the paths and addresses that the service `name` would see."""
        text = re.sub(
            rf"\b({'|'.join(self.services)}|0\.0\.0\.0|127\.0\.0\.1):(\d+)",
            lambda m: self.address(m[1] if m[1] in self.services else name, m[2]),
            text,
        )
        paths = {each["target"]: self.path(name, each) for each in self.services[name]["volumes"]}
        text = re.sub(rf"(?<![\w/.])({'|'.join(paths)})(?![\w-])", lambda m: str(paths[m[1]]), text)
        return text.replace("10001:10001", f"{os.getuid()}:{os.getgid()}")

    def mount(self, name):
        def copy(source, target):
            Path(target).write_text(self.localise(name, Path(source).read_text()))

        for mount in self.services[name]["volumes"]:
            path = self.path(name, mount)
            path.parent.mkdir(parents=True, exist_ok=True)
            if mount["type"] == "volume":
                path.mkdir(exist_ok=True)
            elif not Path(mount["source"]).is_relative_to(DOCKER):
                shutil.copytree(mount["source"], path, dirs_exist_ok=True)
            elif Path(mount["source"]).is_dir():
                shutil.copytree(mount["source"], path, copy_function=copy, dirs_exist_ok=True)
            else:
                copy(mount["source"], path)

    def environment(self, name):
        own = self.services[name].get("environment", {})
        return {
            **clean_environment(),
            "PATH": f"{self.folder}/bin:{os.environ['PATH']}",
            "HOME": str(self.folder / name),
            **{key: self.localise(name, value) for key, value in own.items()},
        }

    def execute(self, name, *command, check=True):
        """As `docker compose exec`."""
        result = subprocess.run(
            [self.localise(name, word) for word in command],
            env=self.environment(name),
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
        )
        check_ending(result.returncode, result.stderr, check)
        return result

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def _prepare_postgres(self, name, user):
        """Does what the image's entry point does, and returns the server's command."""
        data = self.localise(name, "/var/lib/postgresql/data")
        if user:
            shutil.chown(data, user["user"])
        port = self.ports[name, 5432]
        server = [postgres_program("postgres"), "-D", data, "-k", data, "-p", str(port), "-F"]
        if os.listdir(data):
            return server
        password = self.environment(name)["POSTGRES_PASSWORD_FILE"]
        initdb = ["-D", data, "-Upostgres", "-N", "--auth-host=scram-sha-256", "--pwfile", password]
        tool(postgres_program("initdb"), *initdb, **user)
        with subprocess.Popen([*server, "-h", ""], stderr=subprocess.DEVNULL, **user) as early:
            try:
                at = ["-h", data, "-p", port, "-Upostgres"]
                wait_for(lambda: tool("pg_isready", *at))
                for script in sorted(self.folder.glob(f"{name}/docker-entrypoint-initdb.d/*")):
                    tool("psql", *at, "-X", "-vON_ERROR_STOP=1", "-f", script)
            finally:
                early.send_signal(signal.SIGINT)
        return server

    def _wait_until_healthy(self, name):
        probe = self.services[name]["healthcheck"]["test"][1:]
        process = self.processes[name]
        wait_for(lambda: process.poll() is not None or self.execute(name, *probe), START_SECONDS)
        assert process.poll() is None, f"{name} ended:\n{self.log(name)}"

    def wait_until_done(self, name):
        check_ending(self.processes[name].wait(TIMEOUT_SECONDS), self.log(name), check=True)

    def up(self, name):
        """Starts a service, once those that it depends on are healthy or done."""
        if name in self.processes:
            return
        service = self.services[name]
        for needed in service.get("depends_on", {}):
            self.up(needed)
        for needed, how in service.get("depends_on", {}).items():
            is_lasting = how["condition"] == "service_healthy"
            (self._wait_until_healthy if is_lasting else self.wait_until_done)(needed)
        self.mount(name)
        words = service.get("entrypoint", []) + service.get("command", [])
        command, user = [self.localise(name, word) for word in words], {}
        if service["image"].startswith("postgres:"):
            user = {"user": "postgres", "cwd": "/"} if os.geteuid() == 0 else {}
            command = self._prepare_postgres(name, user)
        with open(self.folder / f"{name}.log", "w") as log:
            self.processes[name] = subprocess.Popen(
                command, env=self.environment(name), stdout=log, stderr=log, **user
            )

    def stop(self, name):
        """Returns the exit status. SIGINT is the stop signal of PostgreSQL's image."""
        process = self.processes.pop(name)
        process.send_signal(signal.SIGINT if name == "postgres" else signal.SIGTERM)
        try:
            return process.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            return process.wait()

    def down(self):
        """Stops all, the last first, and returns the exit statuses. The volumes stay."""
        return {name: self.stop(name) for name in reversed(list(self.processes))}
