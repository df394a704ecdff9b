// The queue that .NET 6 added, for Mono: a binary heap with the least priority first.
#if __MonoCS__
namespace System.Collections.Generic {
public class PriorityQueue<TElement, TPriority> {
  readonly List<KeyValuePair<TElement, TPriority>> heap = new List<KeyValuePair<TElement, TPriority>>();

  public PriorityQueue(IComparer<TPriority> comparer = null) {
    Comparer = comparer ?? Comparer<TPriority>.Default;
  }

  public PriorityQueue(int capacity, IComparer<TPriority> comparer = null) : this(comparer) {
    heap.Capacity = capacity;
  }

  public IComparer<TPriority> Comparer { get; }
  public int Count => heap.Count;

  public void Clear() => heap.Clear();

  public void Enqueue(TElement element, TPriority priority) {
    heap.Add(new KeyValuePair<TElement, TPriority>(element, priority));
    for (int i = Count - 1; i > 0 && Lift(i); i = (i - 1) / 2) {}
  }

  public TElement Peek() {
    if (Count == 0) throw new InvalidOperationException("Queue empty.");
    return heap[0].Key;
  }

  public TElement Dequeue() {
    TElement first = Peek();
    heap[0] = heap[Count - 1];
    heap.RemoveAt(Count - 1);
    for (int child = 1; child < Count; child = 2 * child + 1) {
      if (child + 1 < Count && Precedes(child + 1, child)) child++;
      if (!Lift(child)) break;
    }
    return first;
  }

  public TElement EnqueueDequeue(TElement element, TPriority priority) {
    Enqueue(element, priority);
    return Dequeue();
  }

  public bool TryPeek(out TElement element, out TPriority priority) {
    element = Count > 0 ? heap[0].Key : default(TElement);
    priority = Count > 0 ? heap[0].Value : default(TPriority);
    return Count > 0;
  }

  public bool TryDequeue(out TElement element, out TPriority priority) {
    if (!TryPeek(out element, out priority)) return false;
    Dequeue();
    return true;
  }

  bool Precedes(int first, int second) => Comparer.Compare(heap[first].Value, heap[second].Value) < 0;

  // Swaps an entry with its parent if they are out of order.
  bool Lift(int child) {
    int parent = (child - 1) / 2;
    if (!Precedes(child, parent)) return false;
    KeyValuePair<TElement, TPriority> lifted = heap[child];
    heap[child] = heap[parent];
    heap[parent] = lifted;
    return true;
  }
}
}
#endif
