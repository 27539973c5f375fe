import Celsmith

// A HelpText in the small font, hidden while its text is empty.
HelpText {
    visible: text !== ""
    font.pixelSize: Theme.smallFontSize
}
