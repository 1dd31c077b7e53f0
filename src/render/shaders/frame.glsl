// The uniforms that are constant during one view, shared by every program. All colours are linear.

struct Probe {
    mat3x4 world_to_box;
    vec3 half_size;
    float blend_distance;
    vec3 capture_point;  // in the box's space
    float layer;
    float intensity;  // 0 if the probe has no picture
    float box_projection;
    vec2 unused;
    vec4 irradiance[9];
};

layout(std140) uniform Frame {
    mat4 world_to_clip;
    mat4 clip_to_ray;  // to world axes, with the camera at the origin
    mat4 world_to_cascade[MAX_CASCADES];
    mat4 world_to_spot[MAX_SPOT_SHADOWS];
    vec4 cascade_ends;    // metres along the camera's axis
    vec4 cascade_texels;  // metres
    vec4 spot_texels;     // metres, at 1 m from the light
    vec3 camera_position;
    int directional_count;  // besides the sun
    vec3 camera_forward;
    int cascade_count;
    vec3 camera_right;
    int probe_count;
    vec3 camera_up;
    float time;
    vec3 to_sun;
    float ambient_intensity;
    vec3 sun_color;
    float fog_start;
    vec3 fog_color;
    float fog_density;
    vec2 sky_turn;  // the cosine and sine of the sky's rotation
    float exposure;
    float is_orthographic;
    vec2 screen_size;
    float first_slice_depth;
    float slices_per_octave;
    float point_shadow_zoom;
    float takes_occlusion;  // 0 in an overlay view
    int shading;            // a value of the Shading enum
    vec4 irradiance[9];
    Probe probes[MAX_PROBES];
};

const float pi = 3.14159265;

// Close to the limit of half floats. An infinite value would spread through the bloom.
const float brightest = 30000.0;

float saturate(float value) { return clamp(value, 0.0, 1.0); }
vec2 saturate(vec2 value) { return clamp(value, 0.0, 1.0); }
vec3 saturate(vec3 value) { return clamp(value, 0.0, 1.0); }
vec4 saturate(vec4 value) { return clamp(value, 0.0, 1.0); }

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 to_sky(vec3 direction) {
    return vec3(sky_turn.x * direction.x - sky_turn.y * direction.z, direction.y,
                sky_turn.y * direction.x + sky_turn.x * direction.z);
}

vec3 srgb_to_linear(vec3 color) {
    return mix(pow((max(color, 0.0) + 0.055) / 1.055, vec3(2.4)), color / 12.92, lessThanEqual(color, vec3(0.04045)));
}

vec4 srgb_to_linear(vec4 color) {
    return vec4(srgb_to_linear(color.rgb), color.a);
}

// Unlike normalize(), this accepts a zero vector.
vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-30));
}

vec3 direction_to_eye(vec3 point) {
    return is_orthographic > 0.0 ? -camera_forward : unit(camera_position - point);
}

vec2 panorama_place(vec3 direction) {
    return vec2(0.5 + atan(direction.x, 1e-9 - direction.z) / (2.0 * pi), acos(clamp(direction.y, -1.0, 1.0)) / pi);
}

// Returns the fraction of light that passes through this many metres of fog.
float clearness(float metres) {
    return exp(-fog_density * max(metres - fog_start, 0.0));
}
