"""Night Sight: remember which store holds each toy, before the thief takes five."""
