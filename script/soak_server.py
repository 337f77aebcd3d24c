"""Sends screenshots to `tarsier serve` from twenty clients at once, and reports the server's memory.

Usage: soak_server.py [ROUNDS]
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
from PIL import Image, ImageDraw, ImageFont

from tarsier_py.vision import RemoteScreenParser

CLIENTS = 20


def is_answered_rightly(url: str, number: int) -> bool:
    picture = Image.new("RGB", (640 + 8 * (number % CLIENTS), 360), "white")
    ImageDraw.Draw(picture).text((80, 80), f"Order {number}", "black", ImageFont.load_default(24))
    return str(number) in RemoteScreenParser(url, timeout_s=600).parse(picture).text


def main() -> None:
    command = [sys.executable, "-m", "tarsier_py", "serve", "--port", "0"]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as server, ThreadPoolExecutor(CLIENTS + 1) as pool:
        try:
            url = next(line.split()[-1] for line in server.stderr if line.startswith("Listening on"))
            pool.submit(server.stderr.read)
            for turn in range(1, 1 + (int(sys.argv[1]) if len(sys.argv) > 1 else 6)):
                right = sum(pool.map(is_answered_rightly, [url] * CLIENTS, range(1000 * turn, 1000 * turn + CLIENTS)))
                sys.stdout.write(f"round {turn}: {right}/{CLIENTS} right, {server.memory_info().rss / 2**20:.0f} MiB\n")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
