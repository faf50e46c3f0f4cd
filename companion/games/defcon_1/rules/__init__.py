"""One file a rule. Each move's objections stand beside its effect."""
