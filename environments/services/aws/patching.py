from functools import wraps


def around(owner, name):
    """Replaces a method of moto's with the decorated function, which gets the original as its first argument."""

    def replace(wrapper):
        original = getattr(owner, name)
        setattr(owner, name, wraps(original)(lambda *args, **kwargs: wrapper(original, *args, **kwargs)))

    return replace
