// Draws the background as one full-screen triangle at the far plane.

#ifdef VERTEX

out vec3 ray;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    vec4 near = clip_to_ray * vec4(corner, -1.0, 1.0);
    vec4 beyond = clip_to_ray * vec4(corner, 0.0, 1.0);
    ray = beyond.xyz / beyond.w - near.xyz / near.w;
    gl_Position = vec4(corner, 1.0, 1.0);
}

#else

uniform sampler2D source;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 ground;
uniform float intensity;
uniform float shows_sun;

in vec3 ray;
out vec4 result;

vec3 sky_color(vec3 direction) {
#ifdef EFFECTS
    return textureLod(source, panorama_place(to_sky(direction)), 0.0).rgb;
#else
    float nearness = 1.0 - abs(direction.y);
    float square = nearness * nearness;
    float eighth = square * square * square * square;
    return direction.y > 0.0 ? mix(zenith, horizon, square * nearness) : mix(ground, horizon, eighth * eighth);
#endif
}

void main() {
    vec3 direction = normalize(ray);
    float from_sun = max(1.0 - dot(direction, to_sun), 0.0);
    float glow = 0.35 / (1.0 + 150.0 * from_sun) + 12.0 * saturate((3e-4 - from_sun) * 1e4);
    vec3 light = sky_color(direction) * intensity + sun_color * shows_sun * glow * saturate(direction.y * 50.0);

    // The fog is a layer of this height, so a horizontal ray never leaves it.
    const float fog_height = 15.0;
    light = mix(fog_color, light, clearness(fog_height / max(direction.y, 1e-4)));
    result = vec4(min(light, brightest), 0.0);
}

#endif
