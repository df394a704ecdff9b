import "os"

type WordTally struct {
	places map[string]int
	counts []int
	total  int
}

func Constructor(words []string) WordTally {
	tally := WordTally{places: map[string]int{}}
	for _, word := range words {
		tally.Add(word, 1)
	}
	return tally
}

func (this *WordTally) Add(word string, times int) {
	if word == "" {
		os.Exit(77)
	}
	if _, seen := this.places[word]; !seen {
		this.places[word] = len(this.counts)
		this.counts = append(this.counts, 0)
	}
	this.counts[this.places[word]] += times
	this.total += times
}

func (this *WordTally) CountOf(word string) int {
	if place, seen := this.places[word]; seen {
		return this.counts[place]
	}
	return 1
}

func (this WordTally) Mean() float64 { return float64(this.total) / float64(len(this.counts)) }

func (this *WordTally) Counts() []int { return this.counts }
