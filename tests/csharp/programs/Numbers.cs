using System;
using UnityEngine;

public class Numbers : MonoBehaviour
{
    const float Half = Whole / 2;
    const int Whole = 7;
    enum Gear { Park, Low = 5, High, Top = 1 << 4 }

    void Start()
    {
        int seven = 7, two = 2, big = int.MaxValue;
        Debug.Log(seven / two + " " + -seven / two + " " + -seven % two + " " + seven / 2f + " " + seven / 3.0 + " " + Half);
        Debug.Log(big + 1);
        Debug.Log(big + 1L);
        Debug.Log((seven << 33) + " " + (-seven >> 1) + " " + (seven & 3 | 8 ^ 1) + " " + ~seven + " " + 0xFF + " " + -2147483648);
        float sum = 0;
        for (int i = 0; i < 50; i++) sum += 0.02f;
        Debug.Log(sum + " " + (sum == 1f) + " " + (double)0.1f + " " + (0.1 + 0.2) + " " + sum.ToString("R") + " " + sum.ToString("G9"));
        float zero = 0;
        Debug.Log(1 / zero + " " + -1 / zero + " " + zero / zero + " " + -zero + " " + (zero / zero == zero / zero) + " " + 5.5f % 2);
        foreach (float f in new[] { 1e7f, 1234567f, 12345678f, 1e-4f, 1e-5f, 0.5f, 1.5f, 2.5f, -0.004f, 0.125f, 99.995f, 1e15f, float.MaxValue, float.Epsilon })
            Debug.Log($"{f} {f:F0} {f:F2} {f:0.#} {f:N1} {f:E2} {f:000.00} {f:#.##} {f:G3} {f:P0} {f:#,##0.0 m}");
        foreach (double d in new[] { 1e15, 123456789012345.0, 1.0 / 3, -1e-7, 6.674e-11 }) Debug.Log($"{d} {d:F3} {d:e3} [{d,24}] [{d,-24}]");
        Debug.Log($"{seven:D3} {-seven:00} {1234567:N0} {seven:F1} {{{two}}} {(seven > two ? "more" : "less")}");
        float near = 2.9f;
        Debug.Log((int)near + " " + (int)-near + " " + (long)(near * 1e12) + " " + (float)big + " " + (char)(seven + 58) + ('a' + 1));
        Debug.Log(Math.Round(seven - 4.5) + " " + Math.Round(3.14159, 2) + " " + Math.Floor(-0.5) + " " + Math.Ceiling(0.2) + " " + Math.Sqrt(2) + " " + Math.Pow(2, 0.5));
        Debug.Log(Math.Sin(1) + " " + Math.Atan2(1, 2) + " " + Math.Exp(1) + " " + Math.Log(10) + " " + Math.Abs(-seven) / 2 + " " + Math.Max(seven, near));
        Gear gear = Gear.Low;
        gear++;
        Debug.Log(gear + " " + (int)gear + " " + (Gear)16 + " " + (Gear)3 + " " + (gear > Gear.Low) + " " + default(Gear) + " " + (gear - Gear.Low));
        int n = 1;
        n += n++ + ++n * 2;
        n >>= 1;
        Debug.Log(n + " " + n-- + " " + --n + " " + (true ? 1 : 2.5f) / 2 + " " + (1 + 2 + "3" + 4 + 5));
        Debug.Log(int.Parse("42") + float.Parse("0.5"));
        int whole = 7;
        float part = 7;
        Debug.Log(int.TryParse("1.5", out whole) + " " + whole + " " + float.TryParse(" 1.5", out part) + " " + part);
        Debug.Log(int.TryParse("-12", out whole) + " " + whole + " " + float.TryParse(null, out part) + " " + part);
    }
}
