using System.Collections.Generic;
using System.Linq;
using UnityEngine;

public class Collections : MonoBehaviour
{
    static string Kind(string word)
    {
        switch (word)
        {
            case "a":
            case "e": return "vowel";
            default: return "other";
            case null: break;
        }
        return "none";
    }

    void Start()
    {
        var list = new List<int> { 5, 3, 8 };
        list.Insert(1, 9);
        list.AddRange(new[] { 0, 4 });
        list.Remove(3);
        list[0] *= 2;
        Debug.Log(string.Join(",", list) + list.Contains(0) + list.IndexOf(8) + list.Find(n => n < 9) + list.Any(n => n > 10));
        list.Sort((a, b) => a.CompareTo(b));
        Debug.Log(list.RemoveAll(n => n % 4 == 0) + ":" + string.Join(",", list.ToArray()));

        var ages = new Dictionary<string, float> { { "ann", 1.5f }, { "bo", 2 } };
        for (int i = 0; i < 20; i++) ages["k" + i] = i;
        for (int i = 0; i < 18; i++) ages.Remove("k" + i);
        ages["cy"] = 3;
        ages["bo"]++;
        foreach (KeyValuePair<string, float> entry in ages) Debug.Log(entry.Key + "=" + entry.Value);
        Debug.Log(ages.TryGetValue("no", out float age) + " " + age + ages.Count + ages.ContainsKey("a" + "nn"));
        var byNumber = new Dictionary<int, bool> { { 0, false }, { 1, true } };
        foreach (int key in byNumber.Keys) Debug.Log(key + " " + byNumber[key]);

        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        var rows = new float[2][];
        rows[1] = new float[3];
        rows[1][2] += grid[1, 0]++;
        Debug.Log(grid.GetLength(1) + " " + grid[1, 0] + " " + rows[1][2] + (rows[0] == null) + new bool[1].First());

        string text = "";
        for (int i = 0, j = 9; i < j; i++, j--)
        {
            if (i == 1) continue;
            foreach (char c in "xyz") { if (c == 'z') break; text += c; }
            do { text += i; } while (false);
        }
        string nothing = null;
        Debug.Log(text + text.Length + text[2] + text.Substring(1, 3).ToUpper() + text.IndexOf("y3") + nothing + (nothing ?? "!") + (text == "xy" + text.Substring(2)));
        Debug.Log(Kind("e") + Kind("z") + Kind(nothing) + @"a\b""c" + "\t\u00e9\\" + "速さ".Length + string.Format("{1}{0}{1}", 1, true));
    }
}
