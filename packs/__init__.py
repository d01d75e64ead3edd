"""The packs and objects that come with fitzit."""
