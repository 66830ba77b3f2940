"""What a tagset means. Each scheme is one TOML file in this folder."""
