"""Level files: .sok, .xsb, .txt, .slc and .zip, told apart by their content."""
