[Lanes] struct Vector3 {
  float x, y, z;
  extern Vector3(float x, float y, float z = 0);
  static Vector3 zero => default;
  static Vector3 one => new(1, 1, 1);
  static Vector3 right => new(1, 0, 0);
  static Vector3 left => new(-1, 0, 0);
  static Vector3 up => new(0, 1, 0);
  static Vector3 down => new(0, -1, 0);
  static Vector3 forward => new(0, 0, 1);
  static Vector3 back => new(0, 0, -1);
  static Vector3 positiveInfinity => one * Mathf.Infinity;
  static Vector3 negativeInfinity => one * Mathf.NegativeInfinity;
  extern float magnitude { get; }
  extern float sqrMagnitude { get; }
  extern Vector3 normalized { get; }
  float this[int index] => new[] { x, y, z }[index];
  void Set(float newX, float newY, float newZ) { this = new(newX, newY, newZ); }
  void Normalize() { this = normalized; }
  void Scale(Vector3 scale) { this = Scale(this, scale); }
  static extern Vector3 operator +(Vector3 a, Vector3 b);
  static extern Vector3 operator -(Vector3 a, Vector3 b);
  static extern Vector3 operator *(Vector3 a, float d);
  static extern Vector3 operator /(Vector3 a, float d);
  static Vector3 operator *(float d, Vector3 a) => a * d;
  static Vector3 operator -(Vector3 a) => a * -1;
  static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).sqrMagnitude < 9.99999944e-11f;
  static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);
  static extern float Dot(Vector3 lhs, Vector3 rhs);
  static extern Vector3 Cross(Vector3 lhs, Vector3 rhs);
  static extern Vector3 Scale(Vector3 a, Vector3 b);
  static Vector3 Normalize(Vector3 value) => value.normalized;
  static float Magnitude(Vector3 vector) => vector.magnitude;
  static float SqrMagnitude(Vector3 vector) => vector.sqrMagnitude;
  static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
  static Vector3 Min(Vector3 lhs, Vector3 rhs) => -Max(-lhs, -rhs);
  static Vector3 Max(Vector3 lhs, Vector3 rhs) =>
    new(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z));
  static Vector3 ClampMagnitude(Vector3 vector, float maxLength) =>
    vector.sqrMagnitude > maxLength * maxLength ? vector / vector.magnitude * maxLength : vector;
  static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp01(t);
  static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b - a) * t;
  static Vector3 Slerp(Vector3 a, Vector3 b, float t) {
    if (a == zero || b == zero) return Lerp(a, b, t);
    var turn = Quaternion.Slerp(Quaternion.identity, Quaternion.FromToRotation(a, b), t);
    return turn * a.normalized * Mathf.Lerp(a.magnitude, b.magnitude, t);
  }
  static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta) {
    float distance = Distance(current, target);
    if (distance == 0 || distance <= maxDistanceDelta) return target;
    return current + (target - current) / distance * maxDistanceDelta;
  }
  static Vector3 RotateTowards(
      Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta) {
    Quaternion whole = Quaternion.FromToRotation(current, target);
    var turn = Quaternion.RotateTowards(Quaternion.identity, whole, maxRadiansDelta * Mathf.Rad2Deg);
    float length = Mathf.MoveTowards(current.magnitude, target.magnitude, maxMagnitudeDelta);
    return turn * (current == zero ? target : current).normalized * length;
  }
  static Vector3 Project(Vector3 vector, Vector3 onNormal) =>
    onNormal.sqrMagnitude == 0 ? zero : onNormal * Dot(vector, onNormal) / onNormal.sqrMagnitude;
  static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal) =>
    vector - Project(vector, planeNormal);
  static Vector3 Reflect(Vector3 inDirection, Vector3 inNormal) =>
    inNormal * (-2 * Dot(inNormal, inDirection)) + inDirection;
  static float Angle(Vector3 from, Vector3 to) {
    float lengths = Mathf.Sqrt(from.sqrMagnitude * to.sqrMagnitude);
    if (lengths < 1e-15f) return 0;
    return Mathf.Acos(Mathf.Clamp(Dot(from, to) / lengths, -1, 1)) * Mathf.Rad2Deg;
  }
  static float SignedAngle(Vector3 from, Vector3 to, Vector3 axis) =>
    Angle(from, to) * Mathf.Sign(Dot(axis, Cross(from, to)));
  // A critically damped spring, with a cubic in place of its exponential
  // (Game Programming Gems 4, 1.10).
  static Vector3 SmoothDamp(
      Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime,
      float maxSpeed = Mathf.Infinity, float deltaTime = -1) {
    float dt = deltaTime < 0 ? Time.deltaTime : deltaTime;
    float rate = 2 / Mathf.Max(0.0001f, smoothTime);
    float u = rate * dt;
    float decay = 1 / (1 + u + 0.48f * u * u + 0.235f * u * u * u);
    Vector3 gap = ClampMagnitude(current - target, maxSpeed * 2 / rate);
    Vector3 drift = (currentVelocity + gap * rate) * dt;
    Vector3 next = current - gap + (gap + drift) * decay;
    bool overshoots = Dot(target - current, next - target) > 0;
    currentVelocity = overshoots ? zero : (currentVelocity - drift * rate) * decay;
    return overshoots ? target : next;
  }
  internal Vector3 Absolute => Max(this, -this);
}

[Lanes] struct Vector2 {
  float x, y;
  extern Vector2(float x, float y);
  static implicit operator Vector2(Vector3 v) => new(v.x, v.y);
  static implicit operator Vector3(Vector2 v) => new(v.x, v.y);
  static Vector2 zero => default;
  static Vector2 one => new(1, 1);
  static Vector2 right => new(1, 0);
  static Vector2 left => new(-1, 0);
  static Vector2 up => new(0, 1);
  static Vector2 down => new(0, -1);
  extern float magnitude { get; }
  extern float sqrMagnitude { get; }
  extern Vector2 normalized { get; }
  float this[int index] => new[] { x, y }[index];
  void Set(float newX, float newY) { this = new(newX, newY); }
  void Normalize() { this = normalized; }
  static extern Vector2 operator +(Vector2 a, Vector2 b);
  static extern Vector2 operator -(Vector2 a, Vector2 b);
  static extern Vector2 operator *(Vector2 a, float d);
  static extern Vector2 operator /(Vector2 a, float d);
  static Vector2 operator *(float d, Vector2 a) => a * d;
  static Vector2 operator *(Vector2 a, Vector2 b) => Scale(a, b);
  static Vector2 operator /(Vector2 a, Vector2 b) => new(a.x / b.x, a.y / b.y);
  static Vector2 operator -(Vector2 a) => a * -1;
  static bool operator ==(Vector2 lhs, Vector2 rhs) => (Vector3)lhs == (Vector3)rhs;
  static bool operator !=(Vector2 lhs, Vector2 rhs) => !(lhs == rhs);
  static extern float Dot(Vector2 lhs, Vector2 rhs);
  static extern Vector2 Scale(Vector2 a, Vector2 b);
  static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
  static float SqrMagnitude(Vector2 a) => a.sqrMagnitude;
  float SqrMagnitude() => sqrMagnitude;
  static Vector2 Max(Vector2 lhs, Vector2 rhs) => Vector3.Max(lhs, rhs);
  static Vector2 Min(Vector2 lhs, Vector2 rhs) => Vector3.Min(lhs, rhs);
  static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;
  static Vector2 positiveInfinity => one * Mathf.Infinity;
  static Vector2 negativeInfinity => one * Mathf.NegativeInfinity;
  static Vector2 Perpendicular(Vector2 inDirection) => new(-inDirection.y, inDirection.x);
  static Vector2 ClampMagnitude(Vector2 vector, float maxLength) =>
    Vector3.ClampMagnitude(vector, maxLength);
  static Vector2 Lerp(Vector2 a, Vector2 b, float t) => Vector3.Lerp(a, b, t);
  static Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta) =>
    Vector3.MoveTowards(current, target, maxDistanceDelta);
  static Vector2 Reflect(Vector2 inDirection, Vector2 inNormal) =>
    Vector3.Reflect(inDirection, inNormal);
  static float Angle(Vector2 from, Vector2 to) => Vector3.Angle(from, to);
  static float SignedAngle(Vector2 from, Vector2 to) =>
    Vector3.SignedAngle(from, to, Vector3.forward);
  static Vector2 SmoothDamp(
      Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime,
      float maxSpeed = Mathf.Infinity, float deltaTime = -1) {
    Vector3 velocity = currentVelocity;
    current = Vector3.SmoothDamp(current, target, ref velocity, smoothTime, maxSpeed, deltaTime);
    currentVelocity = velocity;
    return current;
  }
}

[Lanes] struct Quaternion {
  float x, y, z, w;
  extern Quaternion(float x, float y, float z, float w);
  float this[int index] => new[] { x, y, z, w }[index];
  internal static Quaternion Of(Vector3 v, float w) => new(v.x, v.y, v.z, w);
  internal Vector3 Axis => new(x, y, z);
  internal static extern Vector3 Turn(Quaternion rotation, Vector3 point);
  static Quaternion identity => new(0, 0, 0, 1);
  static extern Quaternion operator *(Quaternion lhs, Quaternion rhs);
  static Vector3 operator *(Quaternion rotation, Vector3 point) => Turn(rotation, point);
  static bool operator ==(Quaternion lhs, Quaternion rhs) => Dot(lhs, rhs) > 0.999999f;
  static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);
  static extern float Dot(Quaternion a, Quaternion b);
  static Quaternion Inverse(Quaternion rotation) => Of(-rotation.Axis, rotation.w);
  Quaternion normalized {
    get {
      float length = Mathf.Sqrt(Dot(this, this));
      return length == 0 ? identity : Of(Axis / length, w / length);
    }
  }
  void Normalize() { this = normalized; }
  static Quaternion AngleAxis(float angle, Vector3 axis) {
    float half = angle * Mathf.Deg2Rad / 2;
    if (axis.magnitude < 1e-6f) return identity;
    return Of(axis / axis.magnitude * Mathf.Sin(half), Mathf.Cos(half));
  }
  void ToAngleAxis(out float angle, out Vector3 axis) {
    angle = 2 * Mathf.Atan2(Axis.magnitude, w) * Mathf.Rad2Deg;
    axis = Axis.magnitude == 0 ? Vector3.right : Axis / Axis.magnitude;
  }
  static Quaternion Euler(float x, float y, float z) =>
    AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);
  static Quaternion Euler(Vector3 euler) => Euler(euler.x, euler.y, euler.z);
  Vector3 eulerAngles {
    get {
      Vector3 right = normalized * Vector3.right;
      Vector3 up = normalized * Vector3.up;
      Vector3 ahead = normalized * Vector3.forward;
      float level = new Vector2(ahead.x, ahead.z).magnitude;
      if (level < 1e-4f) return new(Degrees(-ahead.y, 0), Degrees(-right.z, right.x), 0);
      return new(Degrees(-ahead.y, level), Degrees(ahead.x, ahead.z), Degrees(right.y, up.y));
    }
    set { this = Euler(value); }
  }
  internal static float Degrees(float sine, float cosine) {
    float angle = Mathf.Atan2(sine, cosine) * Mathf.Rad2Deg;
    return angle < -0.0057f ? angle + 360 : angle + 0;
  }
  static Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection) {
    Vector3 a = fromDirection.normalized, b = toDirection.normalized;
    float cosine = Vector3.Dot(a, b);
    if (cosine > -0.999999f) return Of(Vector3.Cross(a, b), 1 + cosine).normalized;
    Vector3 across = Mathf.Abs(a.y) > 0.9f ? Vector3.right : Vector3.up;
    return AngleAxis(180, Vector3.ProjectOnPlane(across, a));
  }
  static Quaternion LookRotation(Vector3 forward) => LookRotation(forward, Vector3.up);
  static Quaternion LookRotation(Vector3 forward, Vector3 upwards) {
    Quaternion aim = FromToRotation(Vector3.forward, forward);
    Vector3 up = Inverse(aim) * upwards;
    if (forward == Vector3.zero || (Vector2)up == Vector2.zero) return aim;
    return aim * AngleAxis(Mathf.Atan2(-up.x, up.y) * Mathf.Rad2Deg, Vector3.forward);
  }
  void SetLookRotation(Vector3 view) { this = LookRotation(view); }

  void SetLookRotation(Vector3 view, Vector3 up) {
    this = LookRotation(view, up);
  }
  static float Angle(Quaternion a, Quaternion b) {
    float cosine = Mathf.Abs(Dot(a, b));
    return cosine > 0.999999f ? 0 : Mathf.Acos(cosine) * 2 * Mathf.Rad2Deg;
  }
  internal static Quaternion Mix(Quaternion a, float s, Quaternion b, float t) {
    if (Dot(a, b) < 0) t = -t;
    return Of(a.Axis * s + b.Axis * t, a.w * s + b.w * t).normalized;
  }
  static Quaternion Lerp(Quaternion a, Quaternion b, float t) =>
    Mix(a, 1 - Mathf.Clamp01(t), b, Mathf.Clamp01(t));
  static Quaternion Slerp(Quaternion a, Quaternion b, float t) =>
    SlerpUnclamped(a, b, Mathf.Clamp01(t));
  static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t) {
    float half = Angle(a, b) * Mathf.Deg2Rad / 2;
    if (half == 0) return Mix(a, 1 - t, b, t);
    return Mix(a, Mathf.Sin((1 - t) * half), b, Mathf.Sin(t * half));
  }
  static Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta) {
    float angle = Angle(from, to);
    return angle == 0 ? to : SlerpUnclamped(from, to, Mathf.Min(1, maxDegreesDelta / angle));
  }
}
