"""The page: elements, keyed lists, scopes, dialogs and notices."""
