import { css, type CSSResult } from 'lit';

/**
 * The colours in force, such as `--_text`. Each is the first that exists of three: the one that the
 * page has `given`, one `derived` from the page's surface, and the `default`. A property that names
 * one which is not set is not set either, so nothing is derived unless the page gives a surface.
 */
export const themeStyles: CSSResult = css`
  .frame {
    --_given-surface: var(--board-surface);
    --_given-background: var(--board-background);
    --_given-text: var(--board-text);
    --_given-accent: var(--board-accent);
    --_default-surface: light-dark(#fff, #1b1f26);
    --_default-background: light-dark(#edf1f6, #11141a);
    --_default-text: light-dark(#1d2633, #e8ecf2);
    --_default-muted: light-dark(#555e6b, #aeb4bd);
    --_default-accent: light-dark(#2159c4, #8fb4ff);

    --_surface: var(--_given-surface, var(--_default-surface));
    --_pages-background: var(--_given-background, var(--_derived-background));
    --_background: var(--_pages-background, var(--_default-background));
    /* What the ink is derived from. It is not set where the default colours hold. */
    --_ground: var(--_given-surface);
  }
  /* What is written in the playing area must stand out from that, and not from the surface. */
  [part~='board'],
  .on-field {
    --_ground: var(--_pages-background);
  }
  .overlay {
    --_ground: var(--_given-surface);
  }
  .frame,
  .overlay,
  [part~='board'],
  .on-field {
    --_given-muted: color-mix(in srgb, var(--_given-text) 76%, var(--_surface));
    --_text: var(--_given-text, var(--_derived-text, var(--_default-text)));
    --_muted: var(--_given-muted, var(--_derived-muted, var(--_default-muted)));
    --_accent: var(--_given-accent, var(--_derived-accent, var(--_default-accent)));
    --_error: var(--board-error, var(--_derived-error, light-dark(#b3261e, #ffa59c)));
    --_line: color-mix(in srgb, var(--_text) 14%, transparent);
    --_on-accent: var(--_derived-on-accent, var(--_surface));
    color: var(--_text);
  }
  /*
   * Two colours whose CIE lightness differs by 52 have a contrast of at least 4.5. So ink is the
   * ground with its lightness moved by more than that, towards black or white. On a ground of middle
   * lightness that leads to black or white itself, where there is no room for a hue.
   */
  @supports (color: lch(from light-dark(red, red) l c calc(h + 1))) {
    /* A little darker, unless the surface is nearly black, or the ink would have to turn white. */
    .frame {
      --_lighter-if-positive: max(7 - l, min(l - 49.5, 56 - l));
      --_derived-background: lch(
        from var(--_given-surface) calc(l + clamp(-5, var(--_lighter-if-positive) * 999, 7)) c h
      );
    }
    .frame,
    .overlay,
    [part~='board'],
    .on-field {
      --_to-ink: clamp(-1, (49.5 - l) * 999, 1);
      --_hue-room: max(0, l - 60, 40 - l);
      /* A ground that is nearly grey has no hue worth taking, and gets blue. */
      --_own-hue: calc(282 + (h - 282) * clamp(0, (c - 6) * 999, 1));
      --_derived-text: lch(
        from var(--_ground) calc(l + 85 * var(--_to-ink)) min(c, var(--_hue-room) / 4) h
      );
      --_derived-muted: lch(
        from var(--_ground) calc(l + 60 * var(--_to-ink)) min(c, var(--_hue-room) / 3) h
      );
      --_derived-accent: lch(
        from var(--_ground) calc(l + 62 * var(--_to-ink)) calc(var(--_hue-room) * 1.4)
          var(--_own-hue)
      );
      --_derived-error: lch(
        from var(--_ground) calc(l + 62 * var(--_to-ink)) calc(var(--_hue-room) * 1.4) 33
      );
      --_derived-on-accent: lch(from var(--_accent) calc(50 + 50 * var(--_to-ink)) 0 0);
    }
  }
`;
