def qr_code(link: str) -> list[str]:
    """Rows of 0 and 1."""
    import segno  # few starts of a box ever need it

    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
