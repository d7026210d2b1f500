package wire

import (
	"context"
	"encoding/json"
)

// SiteInfo describes the build that the page came from.
type SiteInfo struct {
	Version string `json:"version"`
	// SingleFile is true in pith.html.
	SingleFile bool `json:"singleFile"`
	// Models names the shipped models and packs in this build, "general" first.
	Models []string `json:"models"`
	// Training says whether this build has the trainer.
	Training bool `json:"training"`
}

// Site describes this build. It does not block.
func Site() (info SiteInfo) {
	_ = json.Unmarshal([]byte(siteJSON()), &info) // the loader of the same build wrote it
	return info
}

// Offline says what would work with no network.
type Offline struct {
	// Supported is false where the browser gives the page no service worker or cache, as over plain HTTP.
	Supported bool `json:"supported"`
	// Ready says that the app would open and summarize. It is always true in pith.html.
	Ready bool `json:"ready"`
	// Missing lists the parts that load on first use and are not stored yet.
	Missing []Part `json:"missing"`
	// Persistent says that the browser has promised to keep what is stored.
	Persistent bool `json:"persistent"`
	// Update says that a new build is waiting for ApplyUpdate.
	Update bool `json:"update"`
}

// A Part is something that the site downloads.
type Part struct {
	// Name is for a reader, as "the PDF reader".
	Name  string `json:"name"`
	Bytes int    `json:"bytes"`
}

// WatchOffline calls f soon, and again after every change, for the life of the page. f must not block.
func WatchOffline(f func(Offline)) {
	watchOffline(func(state string) {
		var o Offline
		if json.Unmarshal([]byte(state), &o) == nil {
			f(o)
		}
	})
}

// DownloadEverything stores every missing part and asks for persistent storage.
// Progress runs from 0 to 1 over all the parts, and may be nil.
func DownloadEverything(ctx context.Context, progress func(Progress)) error {
	return downloadEverything(ctx, progress)
}

// ApplyUpdate switches to the waiting build and reloads the page. Store the reader's work first.
func ApplyUpdate() { applyUpdate() }
