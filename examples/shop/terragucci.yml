# Every key is optional. This one is the default: each wave is held until its digest is approved.
gate: always
