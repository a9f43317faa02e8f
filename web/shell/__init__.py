"""What every game stands on. A view receives all of it through `host.Host`."""
