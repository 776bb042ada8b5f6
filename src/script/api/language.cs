using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.SceneManagement;
using UnityEngine.UI;
using TMPro;
using String = string;
using Boolean = bool;
using Int32 = int;
using Single = float;
using Double = double;

class object {
  virtual string ToString() => Compiler.Text(this, "", false);
  string ToString(string format) => Compiler.Text(this, format, true);
  virtual bool Equals(object obj) => Compiler.Same(this, obj);
  static bool ReferenceEquals(object objA, object objB) => Compiler.Same(objA, objB);
  extern Type GetType();
}
struct bool {}
struct char {
  static bool IsDigit(char c) => c >= '0' && c <= '9';
}
struct int {
  const int MaxValue = 2147483647, MinValue = -2147483648;
  static int Parse(string s) => (int)long.Parse(s);
  static bool TryParse(string s, out int result) {
    result = 0;
    try { result = Parse(s); } catch { return false; }
    return true;
  }
  int CompareTo(int value) => this < value ? -1 : this > value ? 1 : 0;
}
struct long {
  const long MaxValue = 9223372036854775807, MinValue = -MaxValue - 1;
  static long Parse(string s) => (long)double.Parse(s.Contains(".") ? s + "?" : s);
}
struct float {
  const float MaxValue = 3.40282347e38f, MinValue = -MaxValue, Epsilon = 1.4e-45f;
  const float PositiveInfinity = 1f / 0f, NegativeInfinity = -1f / 0f, NaN = 0f / 0f;
  static bool IsNaN(float f) => f != f;
  static bool IsInfinity(float f) => Math.Abs(f) > MaxValue;
  static bool IsFinite(float f) => Math.Abs(f) <= MaxValue;
  static float Parse(string s) => (float)double.Parse(s);
  static bool TryParse(string s, out float result) {
    result = 0;
    try { result = Parse(s); } catch { return false; }
    return true;
  }
  int CompareTo(float value) => this < value ? -1 : this > value ? 1 : 0;
}
struct double {
  const double MaxValue = 1.7976931348623157e308, MinValue = -MaxValue;
  const double PositiveInfinity = 1d / 0d, NegativeInfinity = -1d / 0d, NaN = 0d / 0d;
  static bool IsNaN(double d) => d != d;
  static bool IsInfinity(double d) => Math.Abs(d) > MaxValue;
  static extern double Parse(string s);
}
class string {
  const string Empty = "";
  extern int Length { get; }
  extern char this[int index] { get; }
  extern char[] ToCharArray();
  char[] GetEnumerator() => ToCharArray();
  internal static extern string Of(IEnumerable<char> units);
  static extern string Format(string format, params object[] args);
  static bool IsNullOrEmpty(string value) => value == null || value == "";
  static string Join<T>(string separator, IEnumerable<T> values) {
    string text = null;
    foreach (T value in values) text = (text == null ? "" : text + separator) + value;
    return text ?? "";
  }
  string Substring(int startIndex) => Substring(startIndex, Length - startIndex);
  string Substring(int startIndex, int length) => Of(ToCharArray().Slice(startIndex, length));
  int IndexOf(string value) {
    char[] all = ToCharArray(), part = value.ToCharArray();
    for (int i = 0; i + part.Size <= all.Size; i++) {
      int n = 0;
      while (n < part.Size && all[i + n] == part[n]) n++;
      if (n == part.Size) return i;
    }
    return -1;
  }
  int IndexOf(char value) => IndexOf("" + value);
  bool Contains(char value) => IndexOf(value) >= 0;
  bool Contains(string value) => IndexOf(value) >= 0;
  bool StartsWith(string value) => IndexOf(value) == 0;
  bool EndsWith(string value) =>
    Length >= value.Length && Substring(Length - value.Length) == value;
  string ToUpper() => Shift('a', -32);
  string ToLower() => Shift('A', 32);
  internal string Shift(char first, int by) {
    char[] all = ToCharArray();
    for (int i = 0; i < all.Size; i++) if (all[i] >= first && all[i] < first + 26) all[i] += by;
    return Of(all);
  }
}

// An array or a list is its object's values, so these three have no fields.
abstract class IEnumerable<T> {
  internal extern int Size { get; }
  internal extern void Resize(int size);
  internal T this[int index] { get => default; set {} }
  internal List<T> Slice(int start, int count) {
    var part = new List<T>();
    for (int i = 0; i < count; i++) part.Add(this[start + i]);
    return part;
  }
  internal int Search(Predicate<T> match) {
    for (int i = 0; i < Size; i++) if (match(this[i])) return i;
    return -1;
  }
  internal int Search(T item, bool same) {
    for (int i = 0; i < Size; i++) if (Compiler.Same(this[i], item)) return i;
    return -1;
  }
  bool Contains(T value) => Search(value, true) >= 0;
  bool Any(Predicate<T> predicate) => Search(predicate) >= 0;
  IEnumerable<T> Where(Predicate<T> predicate) => ToList().FindAll(predicate);
  bool Any() => Size > 0;
  bool All(Predicate<T> predicate) => Search(item => !predicate(item)) < 0;
  T ElementAt(int index) => this[index];
  T First() => this[0];
  T First(Predicate<T> predicate) => this[Search(predicate)];
  T FirstOrDefault() => Size > 0 ? this[0] : default(T);
  T FirstOrDefault(Predicate<T> predicate) => ToList().Find(predicate);
  T Last() => this[Size - 1];
  List<T> ToList() => Slice(0, Size);
  T[] ToArray() {
    var copy = new T[Size];
    for (int i = 0; i < Size; i++) copy[i] = this[i];
    return copy;
  }
}
class Array<T> : IEnumerable<T> {
  Array(int length) { Resize(length); }
  int Length => Size;
  int Count() => Size;
  T this[int index] { get => default; set {} }
}
class List<T> : IEnumerable<T> {
  List(int capacity = 0) {}
  List(IEnumerable<T> collection) { AddRange(collection); }
  int Count => Size;
  int Capacity { get => Size; set {} }
  T this[int index] { get => default; set {} }
  extern void Add(T item);
  extern void Insert(int index, T item);
  extern void RemoveAt(int index);
  void AddRange(IEnumerable<T> collection) {
    foreach (T item in collection.ToList()) Add(item);
  }
  void Clear() => Resize(0);
  int IndexOf(T item) => Search(item, true);
  bool Remove(T item) {
    int index = IndexOf(item);
    if (index >= 0) RemoveAt(index);
    return index >= 0;
  }
  int RemoveAll(Predicate<T> match) {
    int size = Size, kept = 0;
    foreach (T item in this) if (!match(item)) this[kept++] = item;
    if (kept < size) Resize(kept);
    return size - kept;
  }
  int FindIndex(Predicate<T> match) => Search(match);
  bool Exists(Predicate<T> match) => Any(match);
  T Find(Predicate<T> match) {
    foreach (T item in this) if (match(item)) return item;
    return default;
  }
  List<T> FindAll(Predicate<T> match) {
    var found = new List<T>();
    foreach (T item in this) if (match(item)) found.Add(item);
    return found;
  }
  void ForEach(Action<T> action) { foreach (T item in this) action(item); }
  void Reverse() {
    int last = Size;
    foreach (T item in ToList()) this[--last] = item;
  }
  void Sort(Comparison<T> comparison) {
    var sorted = new List<T>();
    foreach (T item in this) {
      int low = 0, high = sorted.Size;
      while (low < high) {
        int middle = (low + high) / 2;
        if (comparison(sorted[middle], item) <= 0) low = middle + 1;
        else high = middle;
      }
      sorted.Insert(low, item);
    }
    Clear();
    AddRange(sorted);
  }
}
class Grid<T> {
  internal T[] items;
  internal int rows, columns;
  Grid(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    items = new T[(int)Math.Min((long)rows * columns, int.MaxValue)];
  }
  int Length => items.Size;
  int GetLength(int dimension) => dimension == 0 ? rows : columns;
  T this[int row, int column] {
    get => items[At(row, column)];
    set => items[At(row, column)] = value;
  }
  T[] GetEnumerator() => items;
  internal int At(int row, int column) {
    bool isInside = row >= 0 && row < rows && column >= 0 && column < columns;
    if (!isInside) throw new IndexOutOfRangeException($"[{row}, {column}]");
    return row * columns + column;
  }
}
abstract class IEnumerator {
  internal extern bool Resume(out object yielded);
  bool MoveNext() => Resume(out _);
}
struct Type {
  string Name => ToString();
}

delegate void Action();
delegate void Action<T>(T obj);
delegate void Action<T, U>(T arg1, U arg2);
delegate T Func<T>();
delegate U Func<T, U>(T arg);
delegate V Func<T, U, V>(T arg1, U arg2);
delegate bool Predicate<T>(T obj);
delegate int Comparison<T>(T x, T y);

struct KeyValuePair<T, U> {
  readonly T Key;
  readonly U Value;
  KeyValuePair(T key, U value) { Key = key; Value = value; }
}

// Like .NET's, it lists entries in the order they were added and reuses the latest gap.
class Dictionary<T, U> {
  internal List<KeyValuePair<T, U>> entries = new();
  internal List<int> gaps = new();
  internal List<int>[] buckets = new List<int>[7];
  Dictionary(int capacity = 0) {}
  int Count => entries.Size - gaps.Size;
  internal List<int> Bucket(T key) {
    int index = Compiler.Hash(key) % buckets.Size;
    return buckets[index] ??= new List<int>();
  }
  internal int Find(T key) {
    foreach (int index in Bucket(key)) if (Compiler.Same(entries[index].Key, key)) return index;
    return -1;
  }
  bool ContainsKey(T key) => Find(key) >= 0;
  bool ContainsValue(U value) => Values.Contains(value);
  bool TryGetValue(T key, out U value) {
    int index = Find(key);
    value = default;
    if (index >= 0) value = entries[index].Value;
    return index >= 0;
  }
  U this[T key] {
    get {
      if (TryGetValue(key, out U found)) return found;
      throw new KeyNotFoundException("The key is not in the dictionary.");
    }
    set {
      int index = Find(key);
      if (index < 0) Add(key, value);
      else entries[index] = new(key, value);
    }
  }
  void Add(T key, U value) {
    if (ContainsKey(key)) throw new ArgumentException("The key is already in the dictionary.");
    int index = entries.Size;
    if (gaps.Size == 0) {
      if (index == buckets.Size) {
        buckets = new List<int>[2 * index + 1];
        for (int i = 0; i < index; i++) Bucket(entries[i].Key).Add(i);
      }
      entries.Add(default);
    } else {
      index = gaps.Last();
      gaps.RemoveAt(gaps.Size - 1);
    }
    entries[index] = new(key, value);
    Bucket(key).Add(index);
  }
  bool Remove(T key) {
    int index = Find(key);
    if (index < 0) return false;
    Bucket(key).Remove(index);
    entries[index] = default;
    gaps.Add(index);
    return true;
  }
  void Clear() {
    entries.Clear();
    gaps.Clear();
    buckets = new List<int>[7];
  }
  List<KeyValuePair<T, U>> GetEnumerator() {
    var all = new List<KeyValuePair<T, U>>();
    for (int i = 0; i < entries.Size; i++) {
      if (gaps.Size == 0 || Find(entries[i].Key) == i) all.Add(entries[i]);
    }
    return all;
  }
  List<T> Keys {
    get {
      var all = new List<T>();
      foreach (var entry in this) all.Add(entry.Key);
      return all;
    }
  }
  List<U> Values {
    get {
      var all = new List<U>();
      foreach (var entry in this) all.Add(entry.Value);
      return all;
    }
  }
}

class HashSet<T> {
  internal Dictionary<T, bool> items = new();
  int Count => items.Count;
  bool Contains(T item) => items.ContainsKey(item);
  bool Add(T item) => !Contains(item) && (items[item] = true);
  bool Remove(T item) => items.Remove(item);
  void Clear() => items.Clear();
  List<T> GetEnumerator() => items.Keys;
}
class Queue<T> : IEnumerable<T> {
  Queue(int capacity = 0) {}
  int Count => Size;
  void Enqueue(T item) => ((List<T>)this).Add(item);
  T Peek() => First();
  T Dequeue() {
    T item = First();
    ((List<T>)this).RemoveAt(0);
    return item;
  }
  void Clear() => Resize(0);
}

// What the compiler's own output calls.
internal static class Compiler {
  static extern string Concat(object left, object right);
  static extern string Text(object value, string format, bool overridden);
  static extern object Append(object array, object item);
  static extern void Throw(string exception, string message);
  static extern bool Same(object left, object right);
  static extern int Hash(object value);
  static extern object Combine(object left, object right);
  static extern object Remove(object left, object right);
  static extern bool Is(object value, Type type);
  static object[,] GridOf(object[][] rows) {
    var grid = new object[rows.Size, rows.Size == 0 ? 0 : rows[0].Size];
    for (int i = 0; i < grid.Length; i++) grid.items[i] = rows[i / grid.columns][i % grid.columns];
    return grid;
  }
  static InputAction Action(string name) => Engine.Action(name);
}
