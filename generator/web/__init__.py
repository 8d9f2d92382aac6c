"""The local web page: an address in, a table of people and its printed pages out."""
