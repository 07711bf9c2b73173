"""What rehearse.js runs inside Pyodide, because Python has Zstandard only from 3.14."""

from pathlib import Path

from compression import zstd


def compress(file: str) -> None:
    options = {zstd.CompressionParameter.compression_level: 18, zstd.CompressionParameter.checksum_flag: 1}
    Path(file).write_bytes(zstd.compress(Path(file).read_bytes(), options=options))
