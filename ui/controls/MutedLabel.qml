import Celsmith

// A label in the secondary text colour.
PlainLabel {
    color: Theme.muted
}
