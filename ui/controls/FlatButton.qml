import Celsmith

// An AppButton that has a background only while it is hovered or checked.
AppButton {
    flat: true
}
