// Some builds of MinGW's runtime expand * and ? in arguments unless the program defines this.

extern "C" {
int _dowildcard = 0; // NOLINT(bugprone-reserved-identifier)
}
