// Generated from src/script/api: UPDATE_GENERATED=1 cargo test --lib script::api
using System;
using System.Collections;
using System.Collections.Generic;

namespace UnityEngine {
  public class Mathf {
    public const float PI = 3.14159274f;
    public const float Deg2Rad = 0.0174532924f;
    public const float Rad2Deg = 57.29578f;
    public const float Epsilon = float.Epsilon;
    public const float Infinity = float.PositiveInfinity;
    public const float NegativeInfinity = float.NegativeInfinity;
    public static extern float Sqrt(float f);
    public static extern float Sin(float f);
    public static extern float Cos(float f);
    public static extern float Tan(float f);
    public static extern float Asin(float f);
    public static extern float Acos(float f);
    public static extern float Atan(float f);
    public static extern float Atan2(float y, float x);
    public static extern float Pow(float f, float p);
    public static extern float Exp(float power);
    public static extern float Log(float f);
    public static extern float Log(float f, float p);
    public static extern float Log10(float f);
    public static extern float Floor(float f);
    public static extern float Ceil(float f);
    public static extern float Round(float f);
    public static extern int FloorToInt(float f);
    public static extern int CeilToInt(float f);
    public static extern int RoundToInt(float f);
    public static extern bool IsPowerOfTwo(int value);
    public static extern float Sign(float f);
    public static extern float Abs(float f);
    public static extern int Abs(int value);
    public static extern float Min(float a, float b);
    public static extern int Min(int a, int b);
    public static extern float Max(float a, float b);
    public static extern int Max(int a, int b);
    public static extern float Min(params float[] values);
    public static extern float Max(params float[] values);
    public static extern int Min(params int[] values);
    public static extern int Max(params int[] values);
    public static extern float Clamp(float value, float min, float max);
    public static extern int Clamp(int value, int min, int max);
    public static extern float Clamp01(float value);
    public static extern float Lerp(float a, float b, float t);
    public static extern float LerpUnclamped(float a, float b, float t);
    public static extern float LerpAngle(float a, float b, float t);
    public static extern float InverseLerp(float a, float b, float value);
    public static extern float SmoothStep(float from, float to, float t);
    public static extern float MoveTowards(float current, float target, float maxDelta);
    public static extern float MoveTowardsAngle(float current, float target, float maxDelta);
    public static extern float Repeat(float t, float length);
    public static extern float PingPong(float t, float length);
    public static extern float DeltaAngle(float current, float target);
    public static extern bool Approximately(float a, float b);
    public static extern float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed = default(float), float deltaTime = default(float));
    public static extern float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed = default(float), float deltaTime = default(float));
  }
  public class Random {
    public static extern float value { get; }
    public static extern void InitState(int seed);
    public static extern float Range(float minInclusive, float maxInclusive);
    public static extern int Range(int minInclusive, int maxExclusive);
    public static extern float RandomRange(float min, float max);
    public static extern int RandomRange(int min, int max);
    public static extern Vector3 insideUnitSphere { get; }
    public static extern Vector2 insideUnitCircle { get; }
    public static extern Vector3 onUnitSphere { get; }
    public static extern Quaternion rotation { get; }
    public static extern Quaternion rotationUniform { get; }
  }
  public class SystemRandom {
    public extern SystemRandom(int Seed = default(int));
    public extern int Next(int maxValue = default(int));
    public extern int Next(int minValue, int maxValue);
    public extern double NextDouble();
  }
  public struct Vector3 {
    public float x;
    public float y;
    public float z;
    public extern Vector3(float x, float y, float z = default(float));
    public static extern Vector3 zero { get; }
    public static extern Vector3 one { get; }
    public static extern Vector3 right { get; }
    public static extern Vector3 left { get; }
    public static extern Vector3 up { get; }
    public static extern Vector3 down { get; }
    public static extern Vector3 forward { get; }
    public static extern Vector3 back { get; }
    public static extern Vector3 positiveInfinity { get; }
    public static extern Vector3 negativeInfinity { get; }
    public extern float magnitude { get; }
    public extern float sqrMagnitude { get; }
    public extern Vector3 normalized { get; }
    public extern float this[int index] { get; }
    public extern void Set(float newX, float newY, float newZ);
    public extern void Normalize();
    public extern void Scale(Vector3 scale);
    public static extern Vector3 operator +(Vector3 a, Vector3 b);
    public static extern Vector3 operator -(Vector3 a, Vector3 b);
    public static extern Vector3 operator *(Vector3 a, float d);
    public static extern Vector3 operator /(Vector3 a, float d);
    public static extern Vector3 operator *(float d, Vector3 a);
    public static extern Vector3 operator -(Vector3 a);
    public static extern bool operator ==(Vector3 lhs, Vector3 rhs);
    public static extern bool operator !=(Vector3 lhs, Vector3 rhs);
    public static extern float Dot(Vector3 lhs, Vector3 rhs);
    public static extern Vector3 Cross(Vector3 lhs, Vector3 rhs);
    public static extern Vector3 Scale(Vector3 a, Vector3 b);
    public static extern Vector3 Normalize(Vector3 value);
    public static extern float Magnitude(Vector3 vector);
    public static extern float SqrMagnitude(Vector3 vector);
    public static extern float Distance(Vector3 a, Vector3 b);
    public static extern Vector3 Min(Vector3 lhs, Vector3 rhs);
    public static extern Vector3 Max(Vector3 lhs, Vector3 rhs);
    public static extern Vector3 ClampMagnitude(Vector3 vector, float maxLength);
    public static extern Vector3 Lerp(Vector3 a, Vector3 b, float t);
    public static extern Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t);
    public static extern Vector3 Slerp(Vector3 a, Vector3 b, float t);
    public static extern Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta);
    public static extern Vector3 RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta);
    public static extern Vector3 Project(Vector3 vector, Vector3 onNormal);
    public static extern Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal);
    public static extern Vector3 Reflect(Vector3 inDirection, Vector3 inNormal);
    public static extern float Angle(Vector3 from, Vector3 to);
    public static extern float SignedAngle(Vector3 from, Vector3 to, Vector3 axis);
    public static extern Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime, float maxSpeed = default(float), float deltaTime = default(float));
  }
  public struct Vector2 {
    public float x;
    public float y;
    public extern Vector2(float x, float y);
    public static extern implicit operator Vector2(Vector3 v);
    public static extern implicit operator Vector3(Vector2 v);
    public static extern Vector2 zero { get; }
    public static extern Vector2 one { get; }
    public static extern Vector2 right { get; }
    public static extern Vector2 left { get; }
    public static extern Vector2 up { get; }
    public static extern Vector2 down { get; }
    public extern float magnitude { get; }
    public extern float sqrMagnitude { get; }
    public extern Vector2 normalized { get; }
    public extern float this[int index] { get; }
    public extern void Set(float newX, float newY);
    public extern void Normalize();
    public static extern Vector2 operator +(Vector2 a, Vector2 b);
    public static extern Vector2 operator -(Vector2 a, Vector2 b);
    public static extern Vector2 operator *(Vector2 a, float d);
    public static extern Vector2 operator /(Vector2 a, float d);
    public static extern Vector2 operator *(float d, Vector2 a);
    public static extern Vector2 operator *(Vector2 a, Vector2 b);
    public static extern Vector2 operator /(Vector2 a, Vector2 b);
    public static extern Vector2 operator -(Vector2 a);
    public static extern bool operator ==(Vector2 lhs, Vector2 rhs);
    public static extern bool operator !=(Vector2 lhs, Vector2 rhs);
    public static extern float Dot(Vector2 lhs, Vector2 rhs);
    public static extern Vector2 Scale(Vector2 a, Vector2 b);
    public static extern float Distance(Vector2 a, Vector2 b);
    public static extern float SqrMagnitude(Vector2 a);
    public extern float SqrMagnitude();
    public static extern Vector2 Max(Vector2 lhs, Vector2 rhs);
    public static extern Vector2 Min(Vector2 lhs, Vector2 rhs);
    public static extern Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t);
    public static extern Vector2 positiveInfinity { get; }
    public static extern Vector2 negativeInfinity { get; }
    public static extern Vector2 Perpendicular(Vector2 inDirection);
    public static extern Vector2 ClampMagnitude(Vector2 vector, float maxLength);
    public static extern Vector2 Lerp(Vector2 a, Vector2 b, float t);
    public static extern Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta);
    public static extern Vector2 Reflect(Vector2 inDirection, Vector2 inNormal);
    public static extern float Angle(Vector2 from, Vector2 to);
    public static extern float SignedAngle(Vector2 from, Vector2 to);
    public static extern Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime, float maxSpeed = default(float), float deltaTime = default(float));
  }
  public struct Quaternion {
    public float x;
    public float y;
    public float z;
    public float w;
    public extern Quaternion(float x, float y, float z, float w);
    public extern float this[int index] { get; }
    public static extern Quaternion identity { get; }
    public static extern Quaternion operator *(Quaternion lhs, Quaternion rhs);
    public static extern Vector3 operator *(Quaternion rotation, Vector3 point);
    public static extern bool operator ==(Quaternion lhs, Quaternion rhs);
    public static extern bool operator !=(Quaternion lhs, Quaternion rhs);
    public static extern float Dot(Quaternion a, Quaternion b);
    public static extern Quaternion Inverse(Quaternion rotation);
    public extern Quaternion normalized { get; }
    public extern void Normalize();
    public static extern Quaternion AngleAxis(float angle, Vector3 axis);
    public extern void ToAngleAxis(out float angle, out Vector3 axis);
    public static extern Quaternion Euler(float x, float y, float z);
    public static extern Quaternion Euler(Vector3 euler);
    public extern Vector3 eulerAngles { get; set; }
    public static extern Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection);
    public static extern Quaternion LookRotation(Vector3 forward);
    public static extern Quaternion LookRotation(Vector3 forward, Vector3 upwards);
    public extern void SetLookRotation(Vector3 view);
    public extern void SetLookRotation(Vector3 view, Vector3 up);
    public static extern float Angle(Quaternion a, Quaternion b);
    public static extern Quaternion Lerp(Quaternion a, Quaternion b, float t);
    public static extern Quaternion Slerp(Quaternion a, Quaternion b, float t);
    public static extern Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t);
    public static extern Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta);
  }
  public class Object {
    public extern string name { get; set; }
    public extern string tag { get; set; }
    public extern GameObject gameObject { get; }
    public extern Transform transform { get; }
    public extern bool CompareTag(string tag);
    public extern int GetInstanceID();
    public extern int GetHashCode();
    public extern string ToString();
    public static extern bool operator ==(Object x, Object y);
    public static extern bool operator !=(Object x, Object y);
    public static extern implicit operator bool(Object exists);
    public extern T GetComponent<T>();
    public extern Component GetComponent(Type type);
    public extern Component GetComponent(string type);
    public extern T[] GetComponents<T>();
    public extern bool TryGetComponent<T>(out T component);
    public extern T GetComponentInChildren<T>(bool includeInactive = default(bool));
    public extern T GetComponentInParent<T>(bool includeInactive = default(bool));
    public extern T[] GetComponentsInChildren<T>(bool includeInactive = default(bool));
    public extern T[] GetComponentsInParent<T>(bool includeInactive = default(bool));
    public extern void SendMessage(string methodName, object value = default(object), SendMessageOptions options = default(SendMessageOptions));
    public extern void SendMessageUpwards(string methodName, object value = default(object), SendMessageOptions options = default(SendMessageOptions));
    public extern void BroadcastMessage(string methodName, object value = default(object), SendMessageOptions options = default(SendMessageOptions));
    public static extern T Instantiate<T>(T original);
    public static extern T Instantiate<T>(T original, Transform parent, bool instantiateInWorldSpace = default(bool));
    public static extern T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent = default(Transform));
    public static extern void Destroy(Object obj, float t = default(float));
    public static extern void DestroyObject(Object obj, float t = default(float));
    public static extern void DestroyImmediate(Object obj);
    public static extern void DontDestroyOnLoad(Object target);
    public static extern Object[] FindObjectsOfType(Type type, bool includeInactive = default(bool));
    public static extern Object FindObjectOfType(Type type);
    public static extern T[] FindObjectsOfType<T>(bool includeInactive = default(bool));
    public static extern T FindObjectOfType<T>(bool includeInactive = default(bool));
    public static extern T[] FindObjectsByType<T>(FindObjectsSortMode sortMode = default(FindObjectsSortMode));
    public static extern T[] FindObjectsByType<T>(FindObjectsInactive inactive, FindObjectsSortMode sortMode);
    public static extern T FindFirstObjectByType<T>(FindObjectsInactive inactive = default(FindObjectsInactive));
    public static extern T FindAnyObjectByType<T>(FindObjectsInactive inactive = default(FindObjectsInactive));
  }
  public enum FindObjectsSortMode { None = 0, InstanceID = 1 }
  public enum FindObjectsInactive { Exclude = 0, Include = 1 }
  public enum SendMessageOptions { RequireReceiver = 0, DontRequireReceiver = 1 }
  public enum PrimitiveType { Sphere = 0, Capsule = 1, Cube = 3, Plane = 4 }
  public class GameObject : Object {
    public extern GameObject(string name = default(string));
    public extern GameObject(string name, params Type[] components);
    public extern int layer { get; set; }
    public extern bool active { get; set; }
    public extern bool activeSelf { get; }
    public extern bool activeInHierarchy { get; }
    public extern void SetActive(bool value);
    public extern T AddComponent<T>();
    public extern Component AddComponent(Type componentType);
    public static extern GameObject CreatePrimitive(PrimitiveType type);
    public static extern GameObject Find(string name);
    public static extern GameObject FindWithTag(string tag);
    public static extern GameObject FindGameObjectWithTag(string tag);
    public static extern GameObject[] FindGameObjectsWithTag(string tag);
  }
  public class Component : Object {
  }
  public class Behaviour : Component {
    public extern bool enabled { get; set; }
    public extern bool isActiveAndEnabled { get; }
  }
  public class MonoBehaviour : Behaviour {
    public static extern void print(object message);
    public extern Coroutine StartCoroutine(IEnumerator routine);
    public extern Coroutine StartCoroutine(string methodName, object value = default(object));
    public extern void StopCoroutine(Coroutine routine);
    public extern void StopCoroutine(IEnumerator routine);
    public extern void StopCoroutine(string methodName);
    public extern void StopAllCoroutines();
    public extern void Invoke(string methodName, float time);
    public extern void InvokeRepeating(string methodName, float time, float repeatRate);
    public extern void CancelInvoke(string methodName = default(string));
    public extern bool IsInvoking(string methodName = default(string));
  }
  public class ConstantForce : Behaviour {
    public extern Vector3 force { get; set; }
    public extern Vector3 relativeForce { get; set; }
    public extern Vector3 torque { get; set; }
    public extern Vector3 relativeTorque { get; set; }
  }
  public class ConstantForce2D : Behaviour {
    public extern Vector2 force { get; set; }
    public extern Vector2 relativeForce { get; set; }
    public extern float torque { get; set; }
  }
  public class PlatformEffector2D : Behaviour {
    public extern bool useOneWay { get; set; }
    public extern float surfaceArc { get; set; }
    public extern float rotationalOffset { get; set; }
    public extern bool useSideFriction { get; set; }
    public extern bool useSideBounce { get; set; }
  }
  public enum Space { World = 0, Self = 1 }
  public class Transform : Component {
    public extern Vector3 position { get; set; }
    public extern Quaternion rotation { get; set; }
    public extern Vector3 lossyScale { get; }
    public extern Vector3 localPosition { get; set; }
    public extern Quaternion localRotation { get; set; }
    public extern Vector3 localScale { get; set; }
    public extern Vector3 eulerAngles { get; set; }
    public extern Vector3 localEulerAngles { get; set; }
    public extern Vector3 right { get; set; }
    public extern Vector3 up { get; set; }
    public extern Vector3 forward { get; set; }
    public extern void SetPositionAndRotation(Vector3 position, Quaternion rotation);
    public extern void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation);
    public extern void GetPositionAndRotation(out Vector3 position, out Quaternion rotation);
    public extern void Translate(Vector3 translation, Space relativeTo = default(Space));
    public extern void Translate(float x, float y, float z, Space relativeTo = default(Space));
    public extern void Translate(Vector3 translation, Transform relativeTo);
    public extern void Rotate(Vector3 eulers, Space relativeTo = default(Space));
    public extern void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo = default(Space));
    public extern void Rotate(Vector3 axis, float angle, Space relativeTo = default(Space));
    public extern void RotateAround(Vector3 point, Vector3 axis, float angle);
    public extern void LookAt(Transform target);
    public extern void LookAt(Vector3 worldPosition);
    public extern void LookAt(Transform target, Vector3 worldUp);
    public extern void LookAt(Vector3 worldPosition, Vector3 worldUp);
    public extern Vector3 TransformPoint(Vector3 position);
    public extern Vector3 InverseTransformPoint(Vector3 position);
    public extern Vector3 TransformPoint(float x, float y, float z);
    public extern Vector3 InverseTransformPoint(float x, float y, float z);
    public extern Vector3 TransformDirection(Vector3 direction);
    public extern Vector3 TransformDirection(float x, float y, float z);
    public extern Vector3 InverseTransformDirection(Vector3 direction);
    public extern Vector3 TransformVector(Vector3 vector);
    public extern Vector3 InverseTransformVector(Vector3 vector);
    public extern Transform parent { get; set; }
    public extern Transform root { get; }
    public extern int childCount { get; }
    public extern void SetParent(Transform parent, bool worldPositionStays = default(bool));
    public extern Transform GetChild(int index);
    public extern Transform Find(string n);
    public extern Transform FindChild(string n);
    public extern bool IsChildOf(Transform parent);
    public extern void DetachChildren();
    public extern int GetSiblingIndex();
    public extern void SetSiblingIndex(int index);
    public extern void SetAsFirstSibling();
    public extern void SetAsLastSibling();
    public extern Transform[] GetEnumerator();
  }
  public class Time {
    public static extern float time { get; }
    public static extern float deltaTime { get; }
    public static extern float fixedTime { get; }
    public static extern float fixedDeltaTime { get; set; }
    public static extern float timeScale { get; set; }
    public static extern float unscaledTime { get; }
    public static extern float unscaledDeltaTime { get; }
    public static extern int frameCount { get; }
    public static extern bool inFixedTimeStep { get; }
    public static extern float smoothDeltaTime { get; }
    public static extern float fixedUnscaledDeltaTime { get; }
    public static extern float timeSinceLevelLoad { get; }
    public static extern float realtimeSinceStartup { get; }
  }
  public class Debug {
    public static extern void Log(object message, Object context = default(Object));
    public static extern void LogWarning(object message, Object context = default(Object));
    public static extern void LogError(object message, Object context = default(Object));
    public static extern void LogFormat(string format, params object[] args);
    public static extern void Assert(bool condition, object message = default(object));
    public static extern void DrawRay(Vector3 start, Vector3 dir, dynamic color = default(dynamic), float duration = default(float), bool depthTest = default(bool));
    public static extern void DrawLine(Vector3 start, Vector3 end, dynamic color = default(dynamic), float duration = default(float), bool depthTest = default(bool));
  }
  public class Coroutine {
  }
  public class WaitForSeconds {
    public extern WaitForSeconds(float seconds);
  }
  public class WaitForSecondsRealtime : WaitForSeconds {
    public extern WaitForSecondsRealtime(float time);
  }
  public class WaitForFixedUpdate {
  }
  public class WaitForEndOfFrame {
  }
  public class WaitUntil {
    public extern WaitUntil(Func<bool> predicate);
  }
  public class WaitWhile : WaitUntil {
    public extern WaitWhile(Func<bool> predicate);
  }
  public enum ForceMode { Force = 0, Acceleration = 5, Impulse = 1, VelocityChange = 2 }
  public enum RigidbodyInterpolation { None = 0, Interpolate = 1, Extrapolate = 2 }
  public enum CollisionDetectionMode { Discrete = 0, Continuous = 1, ContinuousDynamic = 2, ContinuousSpeculative = 3 }
  public enum RigidbodyConstraints { None = 0, FreezePositionX = 2, FreezePositionY = 4, FreezePositionZ = 8, FreezePosition = 14, FreezeRotationX = 16, FreezeRotationY = 32, FreezeRotationZ = 64, FreezeRotation = 112, FreezeAll = 126 }
  public class Rigidbody : Component {
    public extern void AddForce(Vector3 force, ForceMode mode = default(ForceMode));
    public extern void AddTorque(Vector3 torque, ForceMode mode = default(ForceMode));
    public extern void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode = default(ForceMode));
    public extern void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier = default(float), ForceMode mode = default(ForceMode));
    public extern void AddForce(float x, float y, float z, ForceMode mode = default(ForceMode));
    public extern void AddRelativeForce(Vector3 force, ForceMode mode = default(ForceMode));
    public extern void AddRelativeForce(float x, float y, float z, ForceMode mode = default(ForceMode));
    public extern void AddTorque(float x, float y, float z, ForceMode mode = default(ForceMode));
    public extern void AddRelativeTorque(Vector3 torque, ForceMode mode = default(ForceMode));
    public extern void AddRelativeTorque(float x, float y, float z, ForceMode mode = default(ForceMode));
    public extern Vector3 GetAccumulatedForce(float step = default(float));
    public extern Vector3 GetAccumulatedTorque(float step = default(float));
    public extern Vector3 linearVelocity { get; set; }
    public extern Vector3 angularVelocity { get; set; }
    public extern Vector3 GetPointVelocity(Vector3 worldPoint);
    public extern Vector3 GetRelativePointVelocity(Vector3 relativePoint);
    public extern Vector3 position { get; set; }
    public extern Quaternion rotation { get; set; }
    public extern void MovePosition(Vector3 position);
    public extern void MoveRotation(Quaternion rot);
    public extern void Move(Vector3 position, Quaternion rotation);
    public extern float mass { get; set; }
    public extern float linearDamping { get; set; }
    public extern float angularDamping { get; set; }
    public extern float maxLinearVelocity { get; set; }
    public extern float maxAngularVelocity { get; set; }
    public extern bool useGravity { get; set; }
    public extern bool isKinematic { get; set; }
    public extern bool detectCollisions { get; set; }
    public extern RigidbodyConstraints constraints { get; set; }
    public extern bool freezeRotation { get; set; }
    public extern RigidbodyInterpolation interpolation { get; set; }
    public extern CollisionDetectionMode collisionDetectionMode { get; set; }
    public extern Vector3 velocity { get; set; }
    public extern float drag { get; set; }
    public extern float angularDrag { get; set; }
    public extern Vector3 centerOfMass { get; set; }
    public extern Vector3 worldCenterOfMass { get; }
    public extern bool automaticCenterOfMass { get; set; }
    public extern void ResetCenterOfMass();
    public extern Vector3 inertiaTensor { get; set; }
    public extern Quaternion inertiaTensorRotation { get; set; }
    public extern bool automaticInertiaTensor { get; set; }
    public extern void ResetInertiaTensor();
    public extern float sleepThreshold { get; set; }
    public extern bool IsSleeping();
    public extern void Sleep();
    public extern void WakeUp();
    public extern Vector3 ClosestPointOnBounds(Vector3 position);
  }
  public class Collider : Component {
    public extern bool enabled { get; set; }
    public extern bool isTrigger { get; set; }
    public extern Vector3 center { get; set; }
    public extern Vector3 ClosestPoint(Vector3 position);
    public extern Bounds bounds { get; }
    public extern Vector3 ClosestPointOnBounds(Vector3 position);
    public extern Rigidbody attachedRigidbody { get; }
    public extern PhysicMaterial sharedMaterial { get; set; }
    public extern PhysicMaterial material { get; set; }
  }
  public class SphereCollider : Collider {
    public extern float radius { get; set; }
  }
  public class BoxCollider : Collider {
    public extern Vector3 size { get; set; }
  }
  public class CapsuleCollider : Collider {
    public extern float radius { get; set; }
    public extern float height { get; set; }
    public extern int direction { get; set; }
  }
  public class MeshCollider : Collider {
  }
  public enum PhysicMaterialCombine { Average = 0, Multiply = 1, Minimum = 2, Maximum = 3 }
  public class PhysicMaterial {
    public extern string name { get; set; }
    public extern PhysicMaterial(string name = default(string));
    public extern float staticFriction { get; set; }
    public extern float dynamicFriction { get; set; }
    public extern float bounciness { get; set; }
    public extern PhysicMaterialCombine frictionCombine { get; set; }
    public extern PhysicMaterialCombine bounceCombine { get; set; }
  }
  public struct Bounds {
    public Vector3 center;
    public Vector3 extents;
    public extern Bounds(Vector3 center, Vector3 size);
    public extern Vector3 size { get; }
    public extern Vector3 min { get; }
    public extern Vector3 max { get; }
    public extern Vector3 ClosestPoint(Vector3 point);
    public extern bool Contains(Vector3 point);
    public extern bool Intersects(Bounds bounds);
    public extern void Expand(float amount);
  }
  public enum ForceMode2D { Force = 0, Impulse = 1 }
  public enum RigidbodyType2D { Dynamic = 0, Kinematic = 1, Static = 2 }
  public enum RigidbodyInterpolation2D { None = 0, Interpolate = 1, Extrapolate = 2 }
  public enum CollisionDetectionMode2D { Discrete = 0, Continuous = 1 }
  public enum RigidbodySleepMode2D { NeverSleep = 0, StartAwake = 1, StartAsleep = 2 }
  public enum RigidbodyConstraints2D { None = 0, FreezePositionX = 1, FreezePositionY = 2, FreezePosition = 3, FreezeRotation = 4, FreezeAll = 7 }
  public class Rigidbody2D : Component {
    public extern void AddForce(Vector2 force, ForceMode2D mode = default(ForceMode2D));
    public extern void AddTorque(float torque, ForceMode2D mode = default(ForceMode2D));
    public extern void AddForceAtPosition(Vector2 force, Vector2 position, ForceMode2D mode = default(ForceMode2D));
    public extern void AddForceX(float force, ForceMode2D mode = default(ForceMode2D));
    public extern void AddForceY(float force, ForceMode2D mode = default(ForceMode2D));
    public extern void AddRelativeForce(Vector2 relativeForce, ForceMode2D mode = default(ForceMode2D));
    public extern void AddRelativeForceX(float force, ForceMode2D mode = default(ForceMode2D));
    public extern void AddRelativeForceY(float force, ForceMode2D mode = default(ForceMode2D));
    public extern Vector2 totalForce { get; }
    public extern float totalTorque { get; }
    public extern Vector2 linearVelocity { get; set; }
    public extern float angularVelocity { get; set; }
    public extern float linearVelocityX { get; set; }
    public extern float linearVelocityY { get; set; }
    public extern Vector2 position { get; set; }
    public extern float rotation { get; set; }
    public extern void MovePosition(Vector2 position);
    public extern void MoveRotation(float angle);
    public extern void MoveRotation(Quaternion rotation);
    public extern void MovePositionAndRotation(Vector2 position, float angle);
    public extern void SetRotation(float angle);
    public extern void SetRotation(Quaternion rotation);
    public extern RigidbodyType2D bodyType { get; set; }
    public extern bool simulated { get; set; }
    public extern float mass { get; set; }
    public extern float inertia { get; set; }
    public extern Vector2 centerOfMass { get; set; }
    public extern float linearDamping { get; set; }
    public extern float angularDamping { get; set; }
    public extern float gravityScale { get; set; }
    public extern RigidbodyConstraints2D constraints { get; set; }
    public extern bool freezeRotation { get; set; }
    public extern RigidbodyInterpolation2D interpolation { get; set; }
    public extern CollisionDetectionMode2D collisionDetectionMode { get; set; }
    public extern RigidbodySleepMode2D sleepMode { get; set; }
    public extern Vector2 worldCenterOfMass { get; }
    public extern PhysicsMaterial2D sharedMaterial { get; set; }
    public extern Vector2 velocity { get; set; }
    public extern float velocityX { get; set; }
    public extern float velocityY { get; set; }
    public extern bool fixedAngle { get; set; }
    public extern float drag { get; set; }
    public extern float angularDrag { get; set; }
    public extern bool isKinematic { get; set; }
    public extern Vector2 GetRelativeVector(Vector2 relativeVector);
    public extern Vector2 GetVector(Vector2 vector);
    public extern Vector2 GetRelativePoint(Vector2 relativePoint);
    public extern Vector2 GetPoint(Vector2 point);
    public extern Vector2 GetPointVelocity(Vector2 point);
    public extern bool IsSleeping();
    public extern void Sleep();
    public extern void WakeUp();
    public extern bool IsAwake();
    public extern int attachedColliderCount { get; }
    public extern int GetAttachedColliders(Collider2D[] results);
    public extern bool IsTouching(Collider2D collider);
    public extern bool IsTouching(ContactFilter2D contactFilter);
    public extern bool IsTouchingLayers(int layerMask = default(int));
    public extern int GetContacts(ContactPoint2D[] contacts);
    public extern int GetContacts(List<ContactPoint2D> contacts);
    public extern int GetContacts(ContactFilter2D contactFilter, ContactPoint2D[] contacts);
    public extern int Cast(Vector2 direction, RaycastHit2D[] results, float distance = default(float));
    public extern int Cast(Vector2 direction, ContactFilter2D contactFilter, RaycastHit2D[] results, float distance = default(float));
    public extern int Cast(Vector2 direction, ContactFilter2D contactFilter, List<RaycastHit2D> results, float distance = default(float));
  }
  public class Collider2D : Component {
    public extern bool enabled { get; set; }
    public extern bool isTrigger { get; set; }
    public extern bool usedByEffector { get; set; }
    public extern Vector2 offset { get; set; }
    public extern float friction { get; }
    public extern float bounciness { get; }
    public extern Vector2 ClosestPoint(Vector2 position);
    public extern Bounds bounds { get; }
    public extern bool OverlapPoint(Vector2 point);
    public extern Rigidbody2D attachedRigidbody { get; }
    public extern PhysicsMaterial2D sharedMaterial { get; set; }
    public extern bool IsTouching(Collider2D collider);
    public extern bool IsTouching(ContactFilter2D contactFilter);
    public extern bool IsTouchingLayers(int layerMask = default(int));
    public extern int GetContacts(ContactPoint2D[] contacts);
    public extern int GetContacts(List<ContactPoint2D> contacts);
    public extern int GetContacts(ContactFilter2D contactFilter, ContactPoint2D[] contacts);
    public extern int Cast(Vector2 direction, RaycastHit2D[] results, float distance = default(float));
    public extern int Cast(Vector2 direction, ContactFilter2D contactFilter, RaycastHit2D[] results, float distance = default(float));
    public extern int Cast(Vector2 direction, ContactFilter2D contactFilter, List<RaycastHit2D> results, float distance = default(float));
  }
  public class CircleCollider2D : Collider2D {
    public extern float radius { get; set; }
  }
  public class BoxCollider2D : Collider2D {
    public extern Vector2 size { get; set; }
    public extern float edgeRadius { get; set; }
  }
  public class CapsuleCollider2D : Collider2D {
    public extern Vector2 size { get; set; }
    public extern CapsuleDirection2D direction { get; set; }
  }
  public class PolygonCollider2D : Collider2D {
    public extern int pathCount { get; set; }
    public extern Vector2[] GetPath(int index);
    public extern void SetPath(int index, IEnumerable<Vector2> points);
    public extern Vector2[] points { get; set; }
  }
  public class EdgeCollider2D : Collider2D {
    public extern float edgeRadius { get; set; }
    public extern Vector2[] points { get; set; }
    public extern int pointCount { get; }
    public extern bool SetPoints(List<Vector2> points);
  }
  public class PhysicsMaterial2D {
    public extern string name { get; set; }
    public extern PhysicsMaterial2D(string name = default(string));
    public extern float friction { get; set; }
    public extern float bounciness { get; set; }
  }
  public class Collision {
    public extern Collider collider { get; set; }
    public extern Vector3 relativeVelocity { get; set; }
    public extern Vector3 impulse { get; set; }
    public extern Rigidbody rigidbody { get; }
    public extern Transform transform { get; }
    public extern GameObject gameObject { get; }
    public extern int contactCount { get; }
    public extern ContactPoint GetContact(int index);
    public extern ContactPoint[] contacts { get; }
    public extern int GetContacts(ContactPoint[] contacts);
  }
  public struct ContactPoint {
    public Vector3 point;
    public Vector3 normal;
    public Collider thisCollider;
    public Collider otherCollider;
  }
  public class Collision2D {
    public extern Collider2D collider { get; set; }
    public extern Collider2D otherCollider { get; set; }
    public extern Vector2 relativeVelocity { get; set; }
    public extern Rigidbody2D rigidbody { get; }
    public extern Rigidbody2D otherRigidbody { get; }
    public extern Transform transform { get; }
    public extern GameObject gameObject { get; }
    public extern int contactCount { get; }
    public extern ContactPoint2D GetContact(int index);
    public extern ContactPoint2D[] contacts { get; }
    public extern int GetContacts(ContactPoint2D[] contacts);
  }
  public struct ContactPoint2D {
    public Vector2 point;
    public Vector2 normal;
    public Vector2 relativeVelocity;
    public float normalImpulse;
    public Collider2D collider;
    public Collider2D otherCollider;
    public extern Rigidbody2D rigidbody { get; }
    public extern Rigidbody2D otherRigidbody { get; }
  }
  public struct LayerMask {
    public int value;
    public static extern implicit operator int(LayerMask mask);
    public static extern implicit operator LayerMask(int intVal);
    public static extern int NameToLayer(string layerName);
    public static extern string LayerToName(int layer);
    public static extern int GetMask(params string[] layerNames);
  }
  public enum QueryTriggerInteraction { UseGlobal = 0, Ignore = 1, Collide = 2 }
  public struct Ray {
    public Vector3 origin;
    public Vector3 direction;
    public extern Ray(Vector3 origin, Vector3 direction);
    public extern Vector3 GetPoint(float distance);
  }
  public struct RaycastHit {
    public Collider collider;
    public Vector3 point;
    public Vector3 normal;
    public float distance;
    public extern Rigidbody rigidbody { get; }
    public extern Transform transform { get; }
  }
  public struct RaycastHit2D {
    public Collider2D collider;
    public Vector2 point;
    public Vector2 normal;
    public Vector2 centroid;
    public float distance;
    public extern Rigidbody2D rigidbody { get; }
    public extern Transform transform { get; }
    public static extern implicit operator bool(RaycastHit2D hit);
  }
  public class Physics {
    public const int AllLayers = -1;
    public const int IgnoreRaycastLayer = 4;
    public const int DefaultRaycastLayers = -5;
    public static extern Vector3 gravity { get; set; }
    public static extern float bounceThreshold { get; set; }
    public static extern bool queriesHitTriggers { get; set; }
    public static extern bool autoSyncTransforms { get; set; }
    public static extern void SyncTransforms();
    public static extern void IgnoreCollision(Collider collider1, Collider collider2, bool ignore = default(bool));
    public static extern bool GetIgnoreCollision(Collider collider1, Collider collider2);
    public static extern void IgnoreLayerCollision(int layer1, int layer2, bool ignore = default(bool));
    public static extern bool GetIgnoreLayerCollision(int layer1, int layer2);
    public static extern bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool Raycast(Vector3 origin, Vector3 direction, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool Raycast(Ray ray, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern RaycastHit[] RaycastAll(Ray ray, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo, int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool Linecast(Vector3 start, Vector3 end, int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool SphereCast(Ray ray, float radius, out RaycastHit hitInfo, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool SphereCast(Ray ray, float radius, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern RaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out RaycastHit hitInfo, Quaternion orientation = default(Quaternion), float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation = default(Quaternion), float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern RaycastHit[] BoxCastAll(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation = default(Quaternion), float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = default(float), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern Collider[] OverlapSphere(Vector3 position, float radius, int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results, int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern Collider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default(Quaternion), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern Collider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius, int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool CheckSphere(Vector3 position, float radius, int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default(Quaternion), int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
    public static extern bool CheckCapsule(Vector3 start, Vector3 end, float radius, int layerMask = default(int), QueryTriggerInteraction queryTriggerInteraction = default(QueryTriggerInteraction));
  }
  public enum CapsuleDirection2D { Vertical = 0, Horizontal = 1 }
  public struct ContactFilter2D {
    public bool useTriggers;
    public bool useLayerMask;
    public bool useNormalAngle;
    public LayerMask layerMask;
    public float minNormalAngle;
    public float maxNormalAngle;
    public extern ContactFilter2D NoFilter();
    public extern void SetLayerMask(LayerMask layerMask);
    public extern void SetNormalAngle(float minNormalAngle, float maxNormalAngle);
  }
  public class Physics2D {
    public const int AllLayers = -1;
    public const int IgnoreRaycastLayer = 4;
    public const int DefaultRaycastLayers = -5;
    public static extern Vector2 gravity { get; set; }
    public static extern float bounceThreshold { get; set; }
    public static extern float velocityThreshold { get; set; }
    public static extern bool queriesHitTriggers { get; set; }
    public static extern bool queriesStartInColliders { get; set; }
    public static extern bool autoSyncTransforms { get; set; }
    public static extern void SyncTransforms();
    public static extern void IgnoreCollision(Collider2D collider1, Collider2D collider2, bool ignore = default(bool));
    public static extern bool GetIgnoreCollision(Collider2D collider1, Collider2D collider2);
    public static extern void IgnoreLayerCollision(int layer1, int layer2, bool ignore = default(bool));
    public static extern bool GetIgnoreLayerCollision(int layer1, int layer2);
    public static extern bool IsTouching(Collider2D collider1, Collider2D collider2);
    public static extern bool IsTouchingLayers(Collider2D collider, int layerMask = default(int));
    public static extern RaycastHit2D Raycast(Vector2 origin, Vector2 direction, float distance = default(float), int layerMask = default(int));
    public static extern RaycastHit2D[] RaycastAll(Vector2 origin, Vector2 direction, float distance = default(float), int layerMask = default(int));
    public static extern int RaycastNonAlloc(Vector2 origin, Vector2 direction, RaycastHit2D[] results, float distance = default(float), int layerMask = default(int));
    public static extern int Raycast(Vector2 origin, Vector2 direction, ContactFilter2D contactFilter, RaycastHit2D[] results, float distance = default(float));
    public static extern RaycastHit2D Linecast(Vector2 start, Vector2 end, int layerMask = default(int));
    public static extern RaycastHit2D[] LinecastAll(Vector2 start, Vector2 end, int layerMask = default(int));
    public static extern RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance = default(float), int layerMask = default(int));
    public static extern RaycastHit2D[] CircleCastAll(Vector2 origin, float radius, Vector2 direction, float distance = default(float), int layerMask = default(int));
    public static extern RaycastHit2D BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction, float distance = default(float), int layerMask = default(int));
    public static extern RaycastHit2D[] BoxCastAll(Vector2 origin, Vector2 size, float angle, Vector2 direction, float distance = default(float), int layerMask = default(int));
    public static extern int BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction, ContactFilter2D contactFilter, RaycastHit2D[] results, float distance = default(float));
    public static extern RaycastHit2D CapsuleCast(Vector2 origin, Vector2 size, CapsuleDirection2D capsuleDirection, float angle, Vector2 direction, float distance = default(float), int layerMask = default(int));
    public static extern RaycastHit2D[] CapsuleCastAll(Vector2 origin, Vector2 size, CapsuleDirection2D capsuleDirection, float angle, Vector2 direction, float distance = default(float), int layerMask = default(int));
    public static extern Collider2D OverlapPoint(Vector2 point, int layerMask = default(int));
    public static extern Collider2D[] OverlapPointAll(Vector2 point, int layerMask = default(int));
    public static extern Collider2D OverlapCircle(Vector2 point, float radius, int layerMask = default(int));
    public static extern Collider2D[] OverlapCircleAll(Vector2 point, float radius, int layerMask = default(int));
    public static extern int OverlapCircleNonAlloc(Vector2 point, float radius, Collider2D[] results, int layerMask = default(int));
    public static extern int OverlapCircle(Vector2 point, float radius, ContactFilter2D contactFilter, Collider2D[] results);
    public static extern Collider2D OverlapBox(Vector2 point, Vector2 size, float angle, int layerMask = default(int));
    public static extern Collider2D[] OverlapBoxAll(Vector2 point, Vector2 size, float angle, int layerMask = default(int));
    public static extern int OverlapBoxNonAlloc(Vector2 point, Vector2 size, float angle, Collider2D[] results, int layerMask = default(int));
    public static extern int OverlapBox(Vector2 point, Vector2 size, float angle, ContactFilter2D contactFilter, Collider2D[] results);
    public static extern Collider2D OverlapArea(Vector2 pointA, Vector2 pointB, int layerMask = default(int));
    public static extern Collider2D[] OverlapAreaAll(Vector2 pointA, Vector2 pointB, int layerMask = default(int));
    public static extern Collider2D OverlapCapsule(Vector2 point, Vector2 size, CapsuleDirection2D direction, float angle, int layerMask = default(int));
    public static extern Collider2D[] OverlapCapsuleAll(Vector2 point, Vector2 size, CapsuleDirection2D direction, float angle, int layerMask = default(int));
  }
  public class Input {
    public static extern bool GetKey(KeyCode key);
    public static extern bool GetKeyDown(KeyCode key);
    public static extern bool GetKeyUp(KeyCode key);
    public static extern bool anyKey { get; }
    public static extern bool anyKeyDown { get; }
    public static extern bool GetKey(string name);
    public static extern bool GetKeyDown(string name);
    public static extern bool GetKeyUp(string name);
    public static extern bool GetButton(string buttonName);
    public static extern bool GetButtonDown(string buttonName);
    public static extern bool GetButtonUp(string buttonName);
    public static extern bool GetMouseButton(int button);
    public static extern bool GetMouseButtonDown(int button);
    public static extern bool GetMouseButtonUp(int button);
    public static extern float GetAxis(string axisName);
    public static extern float GetAxisRaw(string axisName);
    public static extern Vector3 mousePosition { get; }
    public static extern int touchCount { get; }
    public static extern Touch[] touches { get; }
    public static extern Touch GetTouch(int index);
  }
  public class ButtonControl {
    public extern bool isPressed { get; }
    public extern bool wasPressedThisFrame { get; }
    public extern bool wasReleasedThisFrame { get; }
    public extern bool IsPressed();
    public extern float ReadValue();
  }
  public class Keyboard {
    public static extern Keyboard current { get; }
    public extern ButtonControl aKey { get; }
    public extern ButtonControl bKey { get; }
    public extern ButtonControl cKey { get; }
    public extern ButtonControl dKey { get; }
    public extern ButtonControl eKey { get; }
    public extern ButtonControl fKey { get; }
    public extern ButtonControl gKey { get; }
    public extern ButtonControl hKey { get; }
    public extern ButtonControl iKey { get; }
    public extern ButtonControl jKey { get; }
    public extern ButtonControl kKey { get; }
    public extern ButtonControl lKey { get; }
    public extern ButtonControl mKey { get; }
    public extern ButtonControl nKey { get; }
    public extern ButtonControl oKey { get; }
    public extern ButtonControl pKey { get; }
    public extern ButtonControl qKey { get; }
    public extern ButtonControl rKey { get; }
    public extern ButtonControl sKey { get; }
    public extern ButtonControl tKey { get; }
    public extern ButtonControl uKey { get; }
    public extern ButtonControl vKey { get; }
    public extern ButtonControl wKey { get; }
    public extern ButtonControl xKey { get; }
    public extern ButtonControl yKey { get; }
    public extern ButtonControl zKey { get; }
    public extern ButtonControl spaceKey { get; }
    public extern ButtonControl enterKey { get; }
    public extern ButtonControl escapeKey { get; }
    public extern ButtonControl tabKey { get; }
    public extern ButtonControl upArrowKey { get; }
    public extern ButtonControl downArrowKey { get; }
    public extern ButtonControl leftArrowKey { get; }
    public extern ButtonControl rightArrowKey { get; }
    public extern ButtonControl leftShiftKey { get; }
    public extern ButtonControl shiftKey { get; }
    public extern ButtonControl leftCtrlKey { get; }
    public extern ButtonControl digit0Key { get; }
    public extern ButtonControl digit1Key { get; }
    public extern ButtonControl digit2Key { get; }
    public extern ButtonControl digit3Key { get; }
    public extern ButtonControl digit4Key { get; }
    public extern ButtonControl digit5Key { get; }
    public extern ButtonControl digit6Key { get; }
    public extern ButtonControl digit7Key { get; }
    public extern ButtonControl digit8Key { get; }
    public extern ButtonControl digit9Key { get; }
    public extern ButtonControl f1Key { get; }
    public extern ButtonControl f2Key { get; }
    public extern ButtonControl f3Key { get; }
    public extern ButtonControl f4Key { get; }
    public extern ButtonControl f5Key { get; }
    public extern ButtonControl f6Key { get; }
    public extern ButtonControl f7Key { get; }
    public extern ButtonControl f8Key { get; }
    public extern ButtonControl f9Key { get; }
    public extern ButtonControl f10Key { get; }
    public extern ButtonControl f11Key { get; }
    public extern ButtonControl f12Key { get; }
    public extern ButtonControl rightShiftKey { get; }
    public extern ButtonControl ctrlKey { get; }
    public extern ButtonControl rightCtrlKey { get; }
    public extern ButtonControl altKey { get; }
    public extern ButtonControl leftAltKey { get; }
    public extern ButtonControl rightAltKey { get; }
    public extern ButtonControl backspaceKey { get; }
    public extern ButtonControl deleteKey { get; }
  }
  public class Mouse {
    public static extern Mouse current { get; }
    public extern ButtonControl leftButton { get; }
    public extern ButtonControl rightButton { get; }
    public extern PointerControl position { get; }
  }
  public enum InputActionPhase { Disabled = 0, Waiting = 1, Started = 2, Performed = 3, Canceled = 4 }
  public class InputAction {
    public extern InputAction(string name = default(string), dynamic type = default(dynamic), string binding = default(string));
    public extern bool enabled { get; set; }
    public extern InputAction action { get; }
    public static extern implicit operator bool(InputAction reference);
    public extern void Enable();
    public extern void Disable();
    public extern void Dispose();
    public extern bool IsPressed();
    public extern bool WasPressedThisFrame();
    public extern bool WasReleasedThisFrame();
    public extern bool WasPerformedThisFrame();
    public extern bool triggered { get; }
    public extern bool inProgress { get; }
    public extern T ReadValue<T>();
    public extern Action<CallbackContext> started { get; set; }
    public extern Action<CallbackContext> performed { get; set; }
    public extern Action<CallbackContext> canceled { get; set; }
  public struct CallbackContext {
    public InputAction action;
    public InputActionPhase phase;
    public extern bool started { get; }
    public extern bool performed { get; }
    public extern bool canceled { get; }
    public extern T ReadValue<T>();
    public extern bool ReadValueAsButton();
  }
  }
  public class InputValue {
    public extern bool isPressed { get; }
    public extern T Get<T>();
  }
  public class InputActionAsset {
    public extern InputAction this[string actionNameOrId] { get; }
    public extern InputAction FindAction(string actionNameOrId, bool throwIfNotFound = default(bool));
    public extern InputActionAsset FindActionMap(string nameOrId, bool throwIfNotFound = default(bool));
    public extern void Enable();
    public extern void Disable();
  }
  public class InputSystem {
    public static extern InputActionAsset actions { get; }
  }
  public class PlayerInput : Behaviour {
    public extern InputActionAsset actions { get; }
    public extern InputActionAsset currentActionMap { get; }
  }
  public enum TouchPhase { Began = 0, Moved = 1, Stationary = 2, Ended = 3, Canceled = 4 }
  public struct Touch {
    public int fingerId;
    public int tapCount;
    public Vector2 position;
    public Vector2 deltaPosition;
    public TouchPhase phase;
  }
  public class Touchscreen {
    public static extern Touchscreen current { get; }
    public extern TouchControl primaryTouch { get; }
  }
  public class TouchControl {
    public extern ButtonControl press { get; }
    public extern PointerControl position { get; }
  }
  public class PointerControl {
    public extern Vector2 value { get; }
    public extern Vector2 ReadValue();
  }
  public class MissingEvent {
    public static extern void Raise(int line);
  }
  public enum KeyCode { None = 0, Backspace = 8, Tab = 9, Return = 13, Escape = 27, Space = 32, Quote = 39, Plus = 43, Comma = 44, Minus = 45, Period = 46, Slash = 47, Alpha0 = 48, Alpha1 = 49, Alpha2 = 50, Alpha3 = 51, Alpha4 = 52, Alpha5 = 53, Alpha6 = 54, Alpha7 = 55, Alpha8 = 56, Alpha9 = 57, Colon = 58, Semicolon = 59, Less = 60, Equals = 61, Greater = 62, LeftBracket = 91, Backslash = 92, RightBracket = 93, Caret = 94, Underscore = 95, BackQuote = 96, A = 97, B = 98, C = 99, D = 100, E = 101, F = 102, G = 103, H = 104, I = 105, J = 106, K = 107, L = 108, M = 109, N = 110, O = 111, P = 112, Q = 113, R = 114, S = 115, T = 116, U = 117, V = 118, W = 119, X = 120, Y = 121, Z = 122, Delete = 127, Keypad0 = 256, Keypad1 = 257, Keypad2 = 258, Keypad3 = 259, Keypad4 = 260, Keypad5 = 261, Keypad6 = 262, Keypad7 = 263, Keypad8 = 264, Keypad9 = 265, KeypadPeriod = 266, KeypadDivide = 267, KeypadMultiply = 268, KeypadMinus = 269, KeypadPlus = 270, KeypadEnter = 271, KeypadEquals = 272, UpArrow = 273, DownArrow = 274, RightArrow = 275, LeftArrow = 276, Insert = 277, Home = 278, End = 279, PageUp = 280, PageDown = 281, F1 = 282, F2 = 283, F3 = 284, F4 = 285, F5 = 286, F6 = 287, F7 = 288, F8 = 289, F9 = 290, F10 = 291, F11 = 292, F12 = 293, CapsLock = 301, ScrollLock = 302, RightShift = 303, LeftShift = 304, RightControl = 305, LeftControl = 306, RightAlt = 307, LeftAlt = 308, RightCommand = 309, LeftCommand = 310, Mouse0 = 323, Mouse1 = 324, Mouse2 = 325, Mouse3 = 326, Mouse4 = 327, Mouse5 = 328, Mouse6 = 329, JoystickButton0 = 330, JoystickButton1 = 331, JoystickButton2 = 332, JoystickButton3 = 333, JoystickButton4 = 334, JoystickButton5 = 335, JoystickButton6 = 336, JoystickButton7 = 337, JoystickButton8 = 338, JoystickButton9 = 339, JoystickButton10 = 340, JoystickButton11 = 341, JoystickButton12 = 342, JoystickButton13 = 343, JoystickButton14 = 344, JoystickButton15 = 345, JoystickButton16 = 346, JoystickButton17 = 347, JoystickButton18 = 348, JoystickButton19 = 349, Joystick1Button0 = 350, Joystick1Button1 = 351, Joystick1Button2 = 352, Joystick1Button3 = 353, Joystick1Button4 = 354, Joystick1Button5 = 355, Joystick1Button6 = 356, Joystick1Button7 = 357, Joystick1Button8 = 358, Joystick1Button9 = 359, Joystick1Button10 = 360, Joystick1Button11 = 361, Joystick1Button12 = 362, Joystick1Button13 = 363, Joystick1Button14 = 364, Joystick1Button15 = 365, Joystick1Button16 = 366, Joystick1Button17 = 367, Joystick1Button18 = 368, Joystick1Button19 = 369, Joystick2Button0 = 370, Joystick2Button1 = 371, Joystick2Button2 = 372, Joystick2Button3 = 373, Joystick2Button4 = 374, Joystick2Button5 = 375, Joystick2Button6 = 376, Joystick2Button7 = 377, Joystick2Button8 = 378, Joystick2Button9 = 379, Joystick2Button10 = 380, Joystick2Button11 = 381, Joystick2Button12 = 382, Joystick2Button13 = 383, Joystick2Button14 = 384, Joystick2Button15 = 385, Joystick2Button16 = 386, Joystick2Button17 = 387, Joystick2Button18 = 388, Joystick2Button19 = 389 }
}
