// UnityEvent, as classes with the fields that Unity saves, so that the Inspector's calls are read like any value.
import type { Cast } from "./cast.js";
import { list, mapping } from "./values.js";

const SCRIPT = `using System;
using UnityEngine;

// Not from your project. It stands in for Unity's events, and makes the Inspector's calls by name.
namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<T>(T value);
    public delegate void UnityAction<T, U>(T first, U second);

    [Serializable]
    public class UnityEvent : UnityEventBase
    {
        UnityAction listeners;
        public void AddListener(UnityAction call) { listeners += call; }
        public void RemoveListener(UnityAction call) { listeners -= call; }
        public void RemoveAllListeners() { listeners = null; }
        public void Invoke() { MakeCalls(null); listeners?.Invoke(); }
    }

    [Serializable]
    public class UnityEvent<T> : UnityEventBase
    {
        UnityAction<T> listeners;
        public void AddListener(UnityAction<T> call) { listeners += call; }
        public void RemoveListener(UnityAction<T> call) { listeners -= call; }
        public void RemoveAllListeners() { listeners = null; }
        public void Invoke(T value) { MakeCalls(value); listeners?.Invoke(value); }
    }

    [Serializable]
    public class UnityEvent<T, U> : UnityEventBase
    {
        UnityAction<T, U> listeners;
        public void AddListener(UnityAction<T, U> call) { listeners += call; }
        public void RemoveListener(UnityAction<T, U> call) { listeners -= call; }
        public void RemoveAllListeners() { listeners = null; }
        public void Invoke(T first, U second) { MakeCalls(first); listeners?.Invoke(first, second); }
    }

    public class UnityEventBase
    {
        public PersistentCalls m_PersistentCalls;

        protected void MakeCalls(object value)
        {
            if (m_PersistentCalls == null || m_PersistentCalls.m_Calls == null) return;
            foreach (PersistentCall call in m_PersistentCalls.m_Calls) call.Make(value);
        }
    }

    public class PersistentCalls { public PersistentCall[] m_Calls; }

    public class PersistentCall
    {
        public GameObject m_Target;
        public string m_MethodName;
        public int m_Mode, m_CallState;
        public SavedArguments m_Arguments;

        public void Make(object value)
        {
            if (!m_Target || m_CallState == 0) return;
            if (m_Mode == 1) value = null;
            if (m_Mode == 3) value = m_Arguments.m_IntArgument;
            if (m_Mode == 4) value = m_Arguments.m_FloatArgument;
            if (m_Mode == 5) value = m_Arguments.m_StringArgument;
            if (m_Mode == 6) value = m_Arguments.m_BoolArgument;
            if (m_MethodName == "SetActive" && value is bool isActive) m_Target.SetActive(isActive);
            else m_Target.SendMessage(m_MethodName, value);
        }
    }

    public struct SavedArguments
    {
        public int m_IntArgument;
        public float m_FloatArgument;
        public string m_StringArgument;
        public bool m_BoolArgument;
    }
}
`;

/** Its script by name. It joins the scene only if a script names one of its classes. */
export function eventScripts({ project, objects }: Cast): Record<string, string> {
  for (const { name, components } of objects) {
    for (const { data } of components.filter(({ data }) => project.has(project.pathOf(data.m_Script)))) {
      const calls = Object.values(data).flatMap((value) =>
        list(mapping(mapping(value).m_PersistentCalls).m_Calls),
      );
      if (calls.length > 0) project.notes.onObject("events-by-name", name);
    }
  }
  return { UnityEvent: SCRIPT };
}
