"""The results screen and its exports."""
