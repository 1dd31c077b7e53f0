// The uniforms that are constant during one frame, shared by every program. All colours are linear.

struct Light {
    vec3 position;
    float range;  // 0 for a directional light
    vec3 direction;
    float cone_scale;
    vec3 color;
    float cone_offset;
    vec3 unused;
    float shadow_map;  // -1 if the light has no shadow map
};

layout(std140) uniform Frame {
    mat4 world_to_clip;
    mat4 clip_to_ray;  // to world axes, with the camera at the origin
    mat4 world_to_cascade[MAX_CASCADES];
    mat4 world_to_spot[MAX_SPOT_SHADOWS];
    vec4 cascade_ends;    // metres along the camera's axis
    vec4 cascade_texels;  // metres
    vec4 spot_texels;  // metres, at 1 m from the light
    vec3 camera_position;
    int light_count;
    vec3 camera_forward;
    int cascade_count;
    vec3 to_sun;
    float ambient_intensity;
    vec3 sun_color;
    float fog_start;
    vec3 fog_color;
    float fog_density;
    vec2 sky_turn;  // the cosine and sine of the sky's rotation
    float exposure;
    float is_orthographic;
    vec4 irradiance[9];
    Light lights[MAX_LIGHTS];
};

const float pi = 3.14159265;

// Close to the limit of half floats. An infinite value would spread through the bloom.
const float brightest = 30000.0;

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 to_sky(vec3 direction) {
    return vec3(sky_turn.x * direction.x - sky_turn.y * direction.z, direction.y,
                sky_turn.y * direction.x + sky_turn.x * direction.z);
}

vec2 panorama_place(vec3 direction) {
    vec3 turned = to_sky(direction);
    return vec2(0.5 + atan(turned.x, 1e-9 - turned.z) / (2.0 * pi), acos(clamp(turned.y, -1.0, 1.0)) / pi);
}

// Returns the fraction of light that passes through this many metres of fog.
float clearness(float metres) {
    return exp(-fog_density * max(metres - fog_start, 0.0));
}
