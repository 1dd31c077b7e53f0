// Grass and leaves that sway in the wind, and let light through. Their shadows sway too.
// The model's origin should be at its root. For cut-out leaves, set the material's Alpha Mode to Mask.

#pragma cull none

uniform vec2 wind = vec2(0.2, 0.07);  // How far the top leans along X and Z, in metres. Keep it below 1.
uniform float wind_speed = 1.5;       // range(0, 10)
uniform float plant_height = 1.0;     // range(0.1, 30): The height at which the sway is full.
uniform float flutter = 0.02;         // range(0, 0.2): How far single leaves shake, in metres.
uniform float translucency = 0.5;     // range(0, 1): How much light shines through from behind.

void vertex(inout Vertex v) {
    vec3 root = object_matrix()[3].xyz;
    float height = saturate((v.position.y - root.y) / plant_height);
    float phase = time * wind_speed - dot(root.xz, vec2(0.35, 0.21));  // Gusts roll across a field.
    float gust = 0.3 + 0.5 * sin(phase) + 0.2 * sin(2.3 * phase + 1.0);

    v.position.xz += wind * gust * height * height;
    v.position += flutter * height * sin(4.0 * phase + 9.0 * v.local_position.zxy);
}

vec3 lighting(Surface s, vec3 to_light, vec3 light) {
    float facing = dot(s.normal, to_light);
    return light * s.base_color.rgb * (saturate(facing) + translucency * saturate(-facing));
}
