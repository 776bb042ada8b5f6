// Just enough of Unity for a program in `programs/` to run in Mono: each script's Start is called,
// in the order of their names, and Debug.Log prints.
using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public class MonoBehaviour { }

    public static class Debug
    {
        public static void Log(object message) => Console.Write(message + "\n");
    }

    static class Player
    {
        static void Main()
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            Console.OutputEncoding = new System.Text.UTF8Encoding(false);
            foreach (Type type in Assembly.GetExecutingAssembly().GetTypes().Where(t => t.BaseType == typeof(MonoBehaviour)).OrderBy(t => t.Name))
            {
                Console.Write("== " + type.Name + "\n");
                type.GetMethod("Start", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(Activator.CreateInstance(type), null);
            }
        }
    }
}
