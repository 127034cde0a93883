/** The version of every stored format that this release writes. `formats/` also reads the earlier ones. */
export const FORMAT_VERSION = 2;
