"""Compare two pictures of one card, allowing for a pixel's shift."""

from PIL import ImageChops, ImageStat


def unlikeness(one, other):
    return ImageStat.Stat(ImageChops.difference(one.convert("L").reduce(4), other.convert("L").reduce(4))).mean[0]
