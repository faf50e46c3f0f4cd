"""What several screens use: the frame around them, notices, file dialogs and PDF pages."""
