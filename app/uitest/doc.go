// Package uitest holds the tests that use the app in a browser, as a reader would.
package uitest
