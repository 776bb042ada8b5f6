using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;

namespace Zoo
{
    interface INamed { string Name { get; } }

    abstract class Animal : INamed
    {
        public static int Count = 10;
        protected readonly int legs;
        int order = Objects.Say("base field");
        protected Animal(int legs) { this.legs = legs; Count++; Objects.Say("base constructor " + order); }
        public abstract string Name { get; }
        public virtual string Speak() => Name + " has " + legs;
        public string Plain() => "animal";
        public override string ToString() => "<" + Name + ">";
    }

    class Bird : Animal
    {
        int order = Objects.Say("derived field");
        public Bird() : this(2) { Objects.Say("no arguments " + order); }
        Bird(int legs) : base(legs) { }
        public override string Name => "bird";
        public override string Speak() => base.Speak() + " and wings";
        public new string Plain() => "bird";
    }

    struct Point
    {
        public int x, y;
        public Point(int x, int y) { this.x = x; this.y = y; }
        public int Sum { get { return x + y; } set { x = value - y; } }
        public void Shift(int by) { x += by; }
        public static Point operator +(Point a, Point b) => new Point(a.x + b.x, a.y + b.y);
        public override string ToString() => $"({x} {y})";
    }

    class Box { public Point corner; public int Size { get; set; } = 3; public event Action<int> Changed; public void Tell() { Changed?.Invoke(Size); } }

    public class Objects : MonoBehaviour
    {
        static int said;
        public static int Say(string text) { Debug.Log(text); return ++said; }
        static string Pick(int n) => "int";
        static string Pick(float n) => "float";
        static string Pick(double n) => "double";
        static string Pick(object n) => "object";
        static string Join(string first = "a", int second = 2, params float[] rest) => first + second + rest.Length;
        static void Swap(ref int a, ref int b) { int t = a; a = b; b = t; }
        static bool Split(int n, out int half) { half = n / 2; return n % 2 == 0; }
        static int Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);
        void Hear(int n) { Debug.Log("heard " + n); }
        IEnumerator Steps() { for (int i = 0; i < 3; i++) { Debug.Log("step " + i); if (i == 1) yield break; yield return null; } }

        void Start()
        {
            Animal animal = new Bird();
            INamed named = animal;
            Debug.Log(animal.Speak() + animal.Plain() + ((Bird)animal).Plain() + named.Name + animal + Animal.Count + (named is Bird) + (animal as INamed == null));
            Func<string> speak = animal.Speak;
            Debug.Log(speak());
            if (animal is Bird bird) Debug.Log(bird.Plain());

            var box = new Box { Size = 4, corner = new Point(1, 2) };
            Point copy = box.corner;
            box.corner.x += 10;
            box.corner.Shift(5);
            copy.Sum = 9;
            var points = new Point[2];
            points[1].y++;
            Debug.Log(box.corner + " " + copy + " " + (points[0] + points[1]) + copy.Equals(new Point(7, 2)));

            box.Tell();
            box.Changed += Hear;
            box.Changed += n => Debug.Log("lambda " + n);
            box.Tell();
            box.Changed -= Hear;
            box.Tell();

            var counters = new List<Func<int>>();
            int shared = 0;
            for (int i = 0; i < 2; i++) { int own = i * 10; counters.Add(() => ++own + shared++ + i); }
            Debug.Log(counters[0]() + " " + counters[1]() + " " + counters[0]() + " " + shared);

            Debug.Log(Pick(1) + Pick(1L) + Pick(1f) + Pick(1.0) + Pick('c') + Pick("s"));
            Debug.Log(Join() + Join(second: Say("x"), first: "b" + Say("y")) + Join("c", 3, 1, 2f));
            int[] pair = { 1, 2 };
            Swap(ref pair[0], ref shared);
            Swap(ref said, ref pair[1]);
            Debug.Log(pair[0] + " " + pair[1] + " " + shared + Split(9, out int half) + half + " " + Fibonacci(15));

            IEnumerator steps = Steps();
            while (steps.MoveNext()) Debug.Log("between");
        }
    }
}
