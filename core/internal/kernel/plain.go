package kernel

// These loops are what WebAssembly runs. They are unrolled because Go's backward jumps are costly there.
// Each float32(a*b) forbids the compiler to fuse the product with the sum that follows.

// dotPlain keeps eight running sums, one for each lane of an AVX register.
func dotPlain(a, b []float32) float32 {
	var s0, s1, s2, s3, s4, s5, s6, s7 float32
	i := 0
	for ; i+16 <= len(a); i += 16 {
		p, q := (*[16]float32)(a[i:i+16]), (*[16]float32)(b[i:i+16])
		s0 += float32(p[0]*q[0]) + float32(p[8]*q[8])
		s1 += float32(p[1]*q[1]) + float32(p[9]*q[9])
		s2 += float32(p[2]*q[2]) + float32(p[10]*q[10])
		s3 += float32(p[3]*q[3]) + float32(p[11]*q[11])
		s4 += float32(p[4]*q[4]) + float32(p[12]*q[12])
		s5 += float32(p[5]*q[5]) + float32(p[13]*q[13])
		s6 += float32(p[6]*q[6]) + float32(p[14]*q[14])
		s7 += float32(p[7]*q[7]) + float32(p[15]*q[15])
	}
	if i+8 <= len(a) {
		p, q := (*[8]float32)(a[i:i+8]), (*[8]float32)(b[i:i+8])
		s0 += float32(p[0] * q[0])
		s1 += float32(p[1] * q[1])
		s2 += float32(p[2] * q[2])
		s3 += float32(p[3] * q[3])
		s4 += float32(p[4] * q[4])
		s5 += float32(p[5] * q[5])
		s6 += float32(p[6] * q[6])
		s7 += float32(p[7] * q[7])
		i += 8
	}
	sum := ((s0 + s4) + (s2 + s6)) + ((s1 + s5) + (s3 + s7))
	for ; i < len(a); i++ {
		sum += float32(a[i] * b[i])
	}
	return sum
}

func axpyPlain(alpha float32, x, y []float32) {
	i := 0
	for ; i+16 <= len(x); i += 16 {
		p, q := (*[16]float32)(x[i:i+16]), (*[16]float32)(y[i:i+16])
		q[0] += float32(alpha * p[0])
		q[1] += float32(alpha * p[1])
		q[2] += float32(alpha * p[2])
		q[3] += float32(alpha * p[3])
		q[4] += float32(alpha * p[4])
		q[5] += float32(alpha * p[5])
		q[6] += float32(alpha * p[6])
		q[7] += float32(alpha * p[7])
		q[8] += float32(alpha * p[8])
		q[9] += float32(alpha * p[9])
		q[10] += float32(alpha * p[10])
		q[11] += float32(alpha * p[11])
		q[12] += float32(alpha * p[12])
		q[13] += float32(alpha * p[13])
		q[14] += float32(alpha * p[14])
		q[15] += float32(alpha * p[15])
	}
	for ; i < len(x); i++ {
		y[i] += float32(alpha * x[i])
	}
}

func scalePlain(alpha float32, x []float32) {
	i := 0
	for ; i+8 <= len(x); i += 8 {
		p := (*[8]float32)(x[i : i+8])
		p[0], p[1], p[2], p[3] = alpha*p[0], alpha*p[1], alpha*p[2], alpha*p[3]
		p[4], p[5], p[6], p[7] = alpha*p[4], alpha*p[5], alpha*p[6], alpha*p[7]
	}
	for ; i < len(x); i++ {
		x[i] *= alpha
	}
}

// addTermsPlain takes four rows at a time, so that y is loaded and stored once for four products.
func addTermsPlain(m []float32, terms []term, y []float32) {
	n := len(y)
	for ; len(terms) >= 4; terms = terms[4:] {
		xa, xb, xc, xd := terms[0].x, terms[1].x, terms[2].x, terms[3].x
		ra, rb := m[terms[0].start:][:n], m[terms[1].start:][:n]
		rc, rd := m[terms[2].start:][:n], m[terms[3].start:][:n]
		j := 0
		for ; j+16 <= n; j += 16 {
			a, b := (*[16]float32)(ra[j:j+16]), (*[16]float32)(rb[j:j+16])
			c, d := (*[16]float32)(rc[j:j+16]), (*[16]float32)(rd[j:j+16])
			q := (*[16]float32)(y[j : j+16])
			q[0] = q[0] + float32(xa*a[0]) + float32(xb*b[0]) + float32(xc*c[0]) + float32(xd*d[0])
			q[1] = q[1] + float32(xa*a[1]) + float32(xb*b[1]) + float32(xc*c[1]) + float32(xd*d[1])
			q[2] = q[2] + float32(xa*a[2]) + float32(xb*b[2]) + float32(xc*c[2]) + float32(xd*d[2])
			q[3] = q[3] + float32(xa*a[3]) + float32(xb*b[3]) + float32(xc*c[3]) + float32(xd*d[3])
			q[4] = q[4] + float32(xa*a[4]) + float32(xb*b[4]) + float32(xc*c[4]) + float32(xd*d[4])
			q[5] = q[5] + float32(xa*a[5]) + float32(xb*b[5]) + float32(xc*c[5]) + float32(xd*d[5])
			q[6] = q[6] + float32(xa*a[6]) + float32(xb*b[6]) + float32(xc*c[6]) + float32(xd*d[6])
			q[7] = q[7] + float32(xa*a[7]) + float32(xb*b[7]) + float32(xc*c[7]) + float32(xd*d[7])
			q[8] = q[8] + float32(xa*a[8]) + float32(xb*b[8]) + float32(xc*c[8]) + float32(xd*d[8])
			q[9] = q[9] + float32(xa*a[9]) + float32(xb*b[9]) + float32(xc*c[9]) + float32(xd*d[9])
			q[10] = q[10] + float32(xa*a[10]) + float32(xb*b[10]) + float32(xc*c[10]) + float32(xd*d[10])
			q[11] = q[11] + float32(xa*a[11]) + float32(xb*b[11]) + float32(xc*c[11]) + float32(xd*d[11])
			q[12] = q[12] + float32(xa*a[12]) + float32(xb*b[12]) + float32(xc*c[12]) + float32(xd*d[12])
			q[13] = q[13] + float32(xa*a[13]) + float32(xb*b[13]) + float32(xc*c[13]) + float32(xd*d[13])
			q[14] = q[14] + float32(xa*a[14]) + float32(xb*b[14]) + float32(xc*c[14]) + float32(xd*d[14])
			q[15] = q[15] + float32(xa*a[15]) + float32(xb*b[15]) + float32(xc*c[15]) + float32(xd*d[15])
		}
		for ; j+4 <= n; j += 4 {
			a, b, c, d := (*[4]float32)(ra[j:j+4]), (*[4]float32)(rb[j:j+4]), (*[4]float32)(rc[j:j+4]), (*[4]float32)(rd[j:j+4])
			q := (*[4]float32)(y[j : j+4])
			q[0] = q[0] + float32(xa*a[0]) + float32(xb*b[0]) + float32(xc*c[0]) + float32(xd*d[0])
			q[1] = q[1] + float32(xa*a[1]) + float32(xb*b[1]) + float32(xc*c[1]) + float32(xd*d[1])
			q[2] = q[2] + float32(xa*a[2]) + float32(xb*b[2]) + float32(xc*c[2]) + float32(xd*d[2])
			q[3] = q[3] + float32(xa*a[3]) + float32(xb*b[3]) + float32(xc*c[3]) + float32(xd*d[3])
		}
		for ; j < n; j++ {
			y[j] = y[j] + float32(xa*ra[j]) + float32(xb*rb[j]) + float32(xc*rc[j]) + float32(xd*rd[j])
		}
	}
	for _, t := range terms {
		axpyPlain(t.x, m[t.start:][:n], y)
	}
}
