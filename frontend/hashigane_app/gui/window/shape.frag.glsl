// Coverage comes from the signed distance to an edge, so edges are smooth without multisampling.
// The program defines LAST_KIND, and the kinds after it are compiled out.

in vec2 point;
flat in vec4 shape;   // half-sizes, corner radius and stroke; a glyph's corner; a triangle's sides
flat in vec4 detail;  // kind, two numbers of its pattern, and softness
flat in vec4 color;

uniform sampler2D atlas;

out vec4 pixel;

const float GLYPH = 1.0, BOX = 2.0, DASHES = 3.0, TRIANGLE = 4.0, HATCH = 5.0, ARC = 6.0;
const float TURN = 6.2831853;

float box(vec2 at, vec2 half_size, float radius) {
    vec2 beyond = abs(at) - half_size + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float inside(float distance) {
    return clamp(0.5 - distance, 0.0, 1.0);
}

// The difference of two edges keeps a line thinner than a pixel at its true weight.
float band(float distance, float width) {
    return inside(distance) - inside(distance + width);
}

float dashes() {
    float along = mod(point.x + shape.x + detail.z / 2.0, detail.y + detail.z);
    vec2 at = vec2(along - (detail.y + detail.z) / 2.0, point.y);
    float dash = box(at, vec2(detail.y / 2.0, shape.y), min(shape.z, detail.y / 2.0));
    return band(max(dash, abs(point.x) - shape.x), 2.0 * shape.y);
}

float stripes() {
    float across = abs(fract(dot(detail.yz, point) + detail.w) - 0.5) / length(detail.yz);
    return band(across - shape.w / 2.0, shape.w);
}

float arc() {
    float sweep = detail.y, radius = length(point);
    float angle = mod(atan(point.y, point.x) - sweep / 2.0 + TURN / 2.0, TURN) - TURN / 2.0;
    float beyond = sweep < TURN - 0.001 ? abs(angle) - sweep / 2.0 : -TURN;
    if (detail.z > 0.0) {
        float period = TURN / detail.z;
        beyond = max(beyond, abs(mod(angle + sweep / 2.0, period) - period / 2.0) - period * 0.3);
    }
    return band(radius - shape.x, shape.w) * inside(beyond * radius);
}

float rounded_box() {
    float distance = box(point, shape.xy, shape.z);
    if (detail.w > 0.0) return 1.0 - smoothstep(-detail.w, detail.w, distance);
    return band(distance, shape.w > 0.0 ? shape.w : 2.0 * min(shape.x, shape.y));
}

float triangle() {
    float far = dot(point, detail.yz) - detail.w;
    return inside(dot(point, shape.xy)) * inside(far) * inside(dot(point, shape.zw));
}

#define IS(KIND) (KIND <= LAST_KIND && detail.x == KIND)

void main() {
    float coverage = 1.0;
    if IS(GLYPH) coverage = texelFetch(atlas, ivec2(shape.xy + point), 0).r;
    else if IS(BOX) coverage = rounded_box();
    else if IS(DASHES) coverage = dashes();
    else if IS(TRIANGLE) coverage = triangle();
    else if IS(HATCH) coverage = inside(box(point, shape.xy, shape.z)) * stripes();
    else if IS(ARC) coverage = arc();
    pixel = vec4(color.rgb, color.a * coverage);
}
