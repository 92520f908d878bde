# For Kubernetes 1.30 or later, in which a preStop hook can sleep.
# kubectl create secret generic sabot --from-literal=keys="$(sabot keygen)"
# kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sabot
spec:
  selector:
    matchLabels: { app: sabot }
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  template:
    metadata:
      labels: { app: sabot }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8000" }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: sabot
          image: sabot:1.1.0
          ports:
            - { name: http, containerPort: 8000 }
          env:
            - name: SABOT_KEYS
              valueFrom:
                secretKeyRef: { name: sabot, key: keys }
            - name: SABOT_API_KEYS
              valueFrom:
                secretKeyRef: { name: sabot, key: api-keys, optional: true }
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            initialDelaySeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # Lets the Service drop this pod before it stops listening.
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { cpu: "2", memory: 1Gi }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { medium: Memory, sizeLimit: 32Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: sabot
spec:
  selector: { app: sabot }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: sabot
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: sabot }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: "1" }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sabot
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: sabot }
