"""What faces are drawn with: fonts, shaping, fitting, themes, symbols."""
