package saved

// A Pack is a model that the reader has adapted or imported.
type Pack struct {
	ID   string
	Name string
	Data []byte
}

type packHead struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
}

func packPrefix(id string) string { return "pack/" + id + "/" }

// Packs returns the packs that can be opened, in the order of their IDs. Its error tells of any others.
func Packs(s Store) ([]Pack, error) {
	found, err := ids(s, "pack")
	var packs []Pack
	for _, id := range found {
		var head packHead
		var data []byte
		failure := readHead(s, packPrefix(id), &head)
		if failure == nil {
			data, failure = s.Get(packPrefix(id) + "data")
		}
		if failure != nil {
			err = failure
			continue
		}
		packs = append(packs, Pack{id, head.Name, data})
	}
	return packs, err
}

// SavePack adds or replaces a pack.
func SavePack(s Store, p Pack) error {
	prefix := packPrefix(p.ID)
	return s.Write(nil, map[string][]byte{prefix + "head": encode(packHead{version, p.Name}), prefix + "data": p.Data})
}

// DeletePack removes a pack.
func DeletePack(s Store, id string) error { return s.Write([]string{packPrefix(id)}, nil) }
